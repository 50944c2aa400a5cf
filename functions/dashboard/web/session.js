// OpenID Connect's code flow with PKCE. Tokens are kept for this tab only.

/**
 * @type {Record<'issuer' | 'client_id' | 'audience' | 'problem' | 'authorization_endpoint' | 'token_endpoint' | 'end_session_endpoint', string>}
 */
export const settings = JSON.parse(document.querySelector('meta[name=sign-in]')?.getAttribute('content') ?? '');

const home = `${location.origin}/dashboard`;

/** @type {(key: 'tokens' | 'attempt') => Record<string, string | undefined>} */
const stored = (key) => JSON.parse(sessionStorage.getItem(key) ?? '{}');

export const accessToken = () => stored('tokens').access_token;

export const forgetTokens = () => sessionStorage.removeItem('tokens');

/** @param {Uint8Array} bytes */
const base64url = (bytes) => btoa(String.fromCharCode(...bytes)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

const random = () => base64url(crypto.getRandomValues(new Uint8Array(32)));

/** @type {(endpoint: string, query: Record<string, string | undefined>) => void} */
function leaveFor(endpoint, query) {
  const url = new URL(endpoint);
  for (const [name, value] of Object.entries({ client_id: settings.client_id, ...query })) if (value) url.searchParams.set(name, value);
  location.assign(url);
}

export async function signIn() {
  const attempt = { state: random(), verifier: random(), screen: location.hash };
  sessionStorage.setItem('attempt', JSON.stringify(attempt));
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(attempt.verifier));
  leaveFor(settings.authorization_endpoint, {
    response_type: 'code', scope: 'openid', redirect_uri: home, audience: settings.audience, state: attempt.state,
    code_challenge: base64url(new Uint8Array(digest)), code_challenge_method: 'S256',
    // An issuer that cannot be told of a sign-out would let the next person in as the last.
    prompt: settings.end_session_endpoint ? '' : 'login',
  });
}

/** Completes a sign-in if the issuer has just sent the browser back, and reports whether it has. */
export async function finishSignIn() {
  const answer = new URLSearchParams(location.search);
  if (!answer.has('code') && !answer.has('error')) return false;
  const { state, verifier = '', screen = '' } = stored('attempt');
  sessionStorage.removeItem('attempt');
  history.replaceState(null, '', home + screen);
  if (answer.get('state') !== state) throw new Error('That sign-in was not started in this tab. Try again.');
  if (answer.has('error')) throw new Error(`Sign-in was refused: ${answer.get('error_description') ?? answer.get('error')}`);
  const refusal = await redeem({ grant_type: 'authorization_code', code: answer.get('code') ?? '', redirect_uri: home, code_verifier: verifier });
  if (refusal) throw new Error(`Sign-in was refused: ${refusal}`);
  return true;
}

/**
 * Stores the tokens for a grant, or returns why it was refused. An outage is no refusal, and throws.
 * @param {Record<string, string>} grant
 * @returns {Promise<string>}
 */
async function redeem(grant) {
  const response = await fetch(settings.token_endpoint, {
    method: 'POST', body: new URLSearchParams({ client_id: settings.client_id, ...grant }), signal: AbortSignal.timeout(20_000),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response || !answer || response.status === 429 || response.status >= 500) throw new Error('The sign-in service is not answering. Try again.');
  if (!response.ok) return answer.error_description ?? answer.error ?? `status ${response.status}`;
  sessionStorage.setItem('tokens', JSON.stringify({ refresh_token: grant.refresh_token, ...answer }));
  return '';
}

/** @type {Promise<string> | undefined} */
let renewal;

/**
 * Replaces a token that the API refused, and reports whether it could. Calls that fail together share
 * one renewal, because a refresh token may work only once.
 * @param {string | undefined} refused
 */
export async function renew(refused) {
  const { access_token, refresh_token } = stored('tokens');
  if (access_token && access_token !== refused) return true;
  if (!refresh_token) return false;
  renewal ??= redeem({ grant_type: 'refresh_token', refresh_token }).finally(() => { renewal = undefined; });
  return !await renewal;
}

export function signOut() {
  const { id_token } = stored('tokens');
  forgetTokens();
  // Cognito reads logout_uri where the standard has post_logout_redirect_uri.
  if (settings.end_session_endpoint) leaveFor(settings.end_session_endpoint, { id_token_hint: id_token, post_logout_redirect_uri: home, logout_uri: home });
  else location.assign(home);
}
