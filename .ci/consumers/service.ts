import { serveHttp } from "@tagmill/service";

const service = await serveHttp({ port: 0, jobs: 1 });
const response = await fetch(`${service.url}/select?selector=b&text`, { method: "POST", body: "<b>Tea</b>" });
const answer: string = await response.text();
await service.close();
if (answer !== "Tea\n") throw new Error(`wrong answer: ${answer}`);
