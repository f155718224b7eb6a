import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** A model on loopback that takes the steps it is given, one a request, and keeps each request. */
export async function scriptedModel(agent) {
  const model = { steps: [], requests: [] };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (!agent.endpoint.test(request.url)) {
      return response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(agent.aside ?? {}));
    }
    // An agent also asks for titles and the like, with no tools on offer.
    const working = agent.offersTools.test(body);
    if (working) model.requests.push(body);
    const step = (working && model.steps.shift()) || { say: "Understood." };
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of agent.answer(step, `call_${model.requests.length}`)) {
      response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return Object.assign(model, { url: `http://127.0.0.1:${server.address().port}` });
}
