import { serve } from "./server.js";

const { url } = await serve("dist", { port: Number(process.argv[2] ?? process.env.PORT ?? 8080) });
console.log(`beebsaga is at ${url}`);
