// Function blocks as boxes and arrows.
import type { Block, Glimpse } from "tracelab";
import { shorten } from "../../ui/text.js";
import { type Scene, sizeOfLines, widthOf } from "../graph/scene.js";

const SHOWN_ELEMENTS = 3;

function glimpseText({ elements, size }: Glimpse): string {
  const brief = (text: string) => (/\.\d{4}/.test(text) ? `${+Number(text).toPrecision(3)}` : text);
  const shown = elements.slice(0, SHOWN_ELEMENTS).map((text) => shorten(brief(text), 12));
  return [...shown, ...(size > shown.length ? ["…"] : [])].join(" ");
}

function blockLines({ name, forward, backward }: Block): string[] {
  const rows = (arrow: string, tensors: readonly Glimpse[] = []) =>
    tensors.map((tensor) => `${arrow} ${glimpseText(tensor)}`);
  return [
    shorten(name, 26),
    forward ? `thread ${forward.thread}` : "not run",
    ...rows("↓", forward?.tensors),
    ...rows("↑", backward?.tensors),
  ];
}

/** A box's id is its block's. */
export function networkScene(blocks: readonly Block[]): Scene {
  const shown = new Map(blocks.map((block) => [block.id, block]));
  const boxes = blocks.map((block) => ({
    id: `${block.id}`,
    look: "op" as const,
    lines: blockLines(block),
    covers: [],
  }));
  const arrows = blocks.flatMap(({ id, previous }) =>
    previous
      .filter((from) => shown.has(from))
      .map((from) => ({
        id: `${from} → ${id}`,
        from: `${from}`,
        to: `${id}`,
        control: false,
        label: shown.get(from)?.forward?.tensors[0]?.type ?? "",
      })),
  );
  const sheet = {
    shapes: boxes.map(({ id, lines }) => ({
      id,
      ...sizeOfLines(lines),
      isFrame: false,
      insides: [],
    })),
    links: arrows.map((arrow) => ({ ...arrow, labelWidth: widthOf(arrow.label) })),
  };
  return { boxes, arrows, sheet };
}
