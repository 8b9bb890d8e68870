import { place, type Sheet } from "./layout.js";

self.onmessage = ({ data }: MessageEvent<Sheet>) => self.postMessage(place(data));
