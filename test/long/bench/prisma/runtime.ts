// The least that speaks Lambda's Runtime API. AWS's own client for Node.js would only add to the start.
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { handler } from "./accept";

const invocations = `http://${process.env.AWS_LAMBDA_RUNTIME_API}/2018-06-01/runtime/invocation`;
const agent = new Agent({ keepAlive: true });

function call(method: string, path: string, body?: string): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => request(invocations + path, { method, agent }, resolve).on("error", reject).end(body));
}

async function serve(): Promise<never> {
  for (;;) {
    const next = await call("GET", "/next");
    const answer = await handler(JSON.parse(await text(next)));
    await text(await call("POST", `/${next.headers["lambda-runtime-aws-request-id"]}/response`, JSON.stringify(answer)));
  }
}

// A failure ends the process, which the runner reports.
void serve();
