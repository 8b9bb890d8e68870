import { sharedEngine } from "../session/engine.js";
import "./app.js";
import { isolatePage } from "./isolation.js";

await isolatePage();
// The session reports a failure to load, when it asks for the engine in its turn.
sharedEngine().catch(() => {});
document.body.append(document.createElement("tracelab-app"));
