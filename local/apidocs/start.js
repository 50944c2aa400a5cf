/* global SwaggerUIBundle */

/**
 * Signs a call as the subject in the page's field, unless a token was given under Authorize.
 * @param {{url: string, headers: Record<string, string>}} request
 */
async function sign(request) {
  if (request.url.includes("/v1/") && !request.headers.Authorization) {
    const field = /** @type {HTMLInputElement} */ (document.getElementById("subject"));
    const answer = await fetch("/_local/token", { method: "POST", body: JSON.stringify({ sub: field.value }) });
    request.headers.Authorization = `Bearer ${(await answer.json()).access_token}`;
  }
  return request;
}

SwaggerUIBundle({ url: "openapi.yaml", dom_id: "#docs", validatorUrl: null, defaultModelsExpandDepth: 0, requestInterceptor: sign });
