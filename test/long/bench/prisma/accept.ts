// Accept as it is commonly written. It does less than dibs: it takes the token's subject for the
// account's id, checks neither the role nor the offer, writes no event, and reads no names.
import { PrismaPg } from "@prisma/adapter-pg";
import type { APIGatewayProxyEventV2WithJWTAuthorizer, APIGatewayProxyStructuredResultV2 } from "aws-lambda";
import { PrismaClient } from "./generated/client";

// The connection is kept between calls, however long the pause.
const adapter = new PrismaPg({ connectionString: process.env.DIBS_DATABASE_URL, max: 1, idleTimeoutMillis: 0 });
const prisma = new PrismaClient({ adapter });

export async function handler(event: APIGatewayProxyEventV2WithJWTAuthorizer): Promise<APIGatewayProxyStructuredResultV2> {
  const id = String(event.pathParameters?.id);
  const { count } = await prisma.sos.updateMany({
    where: { id, status: "PENDING" },
    data: {
      status: "ASSIGNED",
      professional_id: String(event.requestContext.authorizer.jwt.claims.sub),
      version: { increment: 1 },
    },
  });
  if (count === 0) {
    return json(409, { code: "taken" });
  }
  return json(200, await prisma.sos.findUnique({ where: { id } }));
}

function json(statusCode: number, body: unknown): APIGatewayProxyStructuredResultV2 {
  return { statusCode, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
}
