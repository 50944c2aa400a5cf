// An OpenID Connect issuer that is not ours, on loopback, for the browser tests. It prints its URL.
// Usage: node tools/issuer.js DASHBOARD_URL jwt|opaque
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';

const [dashboard, accessTokenFormat] = process.argv.slice(2);
const resource = 'urn:dibs';
const server = createServer().listen(0, '127.0.0.1');
await once(server, 'listening');
const url = `http://127.0.0.1:${server.address().port}`;

const provider = new Provider(url, {
  clients: [
    {
      client_id: 'desk',
      token_endpoint_auth_method: 'none',
      grant_types: ['authorization_code', 'refresh_token'],
      redirect_uris: [dashboard],
      post_logout_redirect_uris: [dashboard],
    },
  ],
  jwks: { keys: [generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })] },
  cookies: { keys: [randomUUID()] },
  // A refresh token that is used twice then ends the whole session.
  rotateRefreshToken: true,
  clientBasedCORS: (_, origin) => origin === new URL(dashboard).origin,
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
  features: {
    revocation: { enabled: true },
    // Its own pages load fonts from the internet.
    devInteractions: { enabled: false },
    rpInitiatedLogout: {
      logoutSource(ctx, form) {
        ctx.body = `<!doctype html>${form}<button form="op.logoutForm" name="logout" value="yes">End the session</button>`;
      },
    },
    resourceIndicators: {
      defaultResource: () => resource,
      useGrantedResource: () => true,
      getResourceServerInfo: () => ({ audience: 'dibs-api', scope: '', accessTokenFormat }),
    },
  },
});

/** Asks who is there, believes them, and consents to what the client asked for. */
async function interact(request, response) {
  const accountId = new URL(request.url, url).searchParams.get('sub');
  if (!accountId) {
    response.setHeader('Content-Type', 'text/html');
    return response.end('<!doctype html><form><input id="sub" name="sub"><button>Continue</button></form>');
  }
  const { params } = await provider.interactionDetails(request, response);
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  await provider.interactionFinished(request, response, {
    login: { accountId },
    consent: { grantId: await grant.save() },
  });
}

const serve = provider.callback();
server.on('request', (request, response) =>
  (request.url.startsWith('/interaction/') ? interact : serve)(request, response),
);
console.log(url);
