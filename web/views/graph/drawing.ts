// A placed scene as SVG. Its look comes from classes alone.
import { css, nothing, type SVGTemplateResult, svg } from "lit";
import type { Placement, Point, Rectangle } from "./layout.js";
import { type Arrow, type Box, CHARACTER_WIDTH, LINE_HEIGHT } from "./scene.js";

/** How a node stands to the same node in another graph. */
export type Mark = "added" | "removed" | "changed";

export const SIGNS: Record<Mark, string> = { added: "+", removed: "−", changed: "~" };

export const drawingStyles = css`
  .picture text { fill: var(--text); font: var(--small) var(--mono); }
  .picture .title { font-weight: 600; }
  .picture .detail, .picture .role, .picture .tensor text { fill: var(--muted); }
  .picture .role { font-weight: 400; }

  .box { cursor: pointer; outline: none; transition: transform var(--motion); }
  .box .shape { fill: var(--raised); stroke: var(--outline); }
  .box:hover .shape { stroke: var(--edge); }
  .box .sign { fill: none; stroke: var(--muted); stroke-width: 1.5; stroke-linecap: round; }
  .box.input .shape, .box.captured .shape { fill: var(--hover); }
  .box.captured .shape { stroke: var(--edge); stroke-dasharray: 4 3; }
  .box.stateful .shape { stroke: var(--text); stroke-width: 1.5; }
  .box .stack { fill: var(--hover); stroke: var(--outline); }
  .box.frame .shape { fill: var(--hover); fill-opacity: 0.6; }
  .box.body { cursor: inherit; }
  .box.body .shape { fill: var(--sunken); stroke: var(--hairline); }
  .box.frame .title, .box.body .title { fill: var(--muted); }

  .box.added { --tone: var(--hit); --tint: var(--hit-tint); }
  .box.removed { --tone: var(--retrace); --tint: var(--retrace-tint); }
  .box.changed { --tone: var(--relaxed); --tint: var(--relaxed-tint); }
  .box:is(.added, .removed, .changed) .shape { fill: var(--tint); stroke: var(--tone); }
  .box.removed:not(.holder) .title { text-decoration: line-through; }
  .box .flag circle { fill: var(--tone); }
  .box .flag text { fill: var(--surface); font-weight: 600; }
  .box.unused .shape { stroke-dasharray: 2 3; }
  .box.lit .shape { stroke: var(--accent); stroke-width: 1.5; }
  .box.lit:not(.holder) .shape { fill: var(--selected); }
  .box.chosen .shape, .box:focus-visible .shape { stroke: var(--accent); stroke-width: 2.5; }

  .arrow .line { fill: none; stroke: var(--edge); }
  .arrow .head { fill: var(--edge); }
  .arrow.control .line { stroke-dasharray: 4 4; }
  .tensor rect { fill: var(--sunken); }
  .arrow.lit .line { stroke: var(--accent); stroke-width: 1.5; }
  .arrow.lit .head { fill: var(--accent); }
`;

const HEAD_LENGTH = 6;

const round = (n: number) => Math.round(n * 10) / 10;
const at = ({ x, y }: Point) => `${round(x)} ${round(y)}`;

/** Upright at each point. */
function curve(points: readonly Point[]): string {
  return points
    .map((point, index) => {
      const from = points[index - 1];
      if (!from) return `M${at(point)}`;
      const y = (from.y + point.y) / 2;
      return `C${at({ ...from, y })} ${at({ ...point, y })} ${at(point)}`;
    })
    .join("");
}

function drawLine({ id, control }: Arrow, placement: Placement, lit: boolean) {
  const points = placement.links.get(id)?.points ?? [];
  const [before, tip] = points.slice(-2);
  if (!before || !tip) return nothing;
  const head = Math.sign(tip.y - before.y) * HEAD_LENGTH;
  return svg`<g class="arrow ${control ? "control" : ""} ${lit ? "lit" : ""}">
    <path class="line" d=${curve(points.with(-1, { x: tip.x, y: tip.y - head }))}></path>
    <path class="head" d="M${at(tip)}l3 ${-head}h-6z"></path>
  </g>`;
}

function drawLabel({ id, label }: Arrow, placement: Placement) {
  const link = placement.links.get(id);
  if (!link || !label) return nothing;
  const width = label.length * CHARACTER_WIDTH + 4;
  return svg`<g class="tensor" transform="translate(${at(link.label)})">
    <rect x=${-width / 2} y="-8" width=${width} height="13" rx="3"></rect>
    <text y="2" text-anchor="middle">${label}</text>
  </g>`;
}

/** Those that touch the box `chosen` are lit. Labels come last, so that no line crosses one. */
export function drawArrows(arrows: readonly Arrow[], placement: Placement, chosen?: string) {
  return svg`<g aria-hidden="true" pointer-events="none">
    ${arrows.map((arrow) => drawLine(arrow, placement, arrow.from === chosen || arrow.to === chosen))}
    ${arrows.map((arrow) => drawLabel(arrow, placement))}
  </g>`;
}

export const isFrame = (box: Box): boolean => box.open === true && !box.op;

export function drawBox(box: Box, { width, height }: Rectangle, mark?: Mark): SVGTemplateResult {
  const isPill = box.look === "input" || box.look === "captured";
  const isStack = box.open === false;
  const [title = "", ...details] = box.lines;
  const [op, ...roles] = title.split(" · ");
  const top = isFrame(box) || box.look === "body" ? 15 : 17;
  // A frame is as wide as what is in it, which may leave its title short of room.
  const room = isFrame(box) ? Math.floor((width - 40) / CHARACTER_WIDTH) : Infinity;
  return svg`
    ${isStack ? svg`<rect class="stack" x="3" y="3" width=${width} height=${height} rx="6"></rect>` : nothing}
    <rect class="shape" width=${width} height=${height} rx=${isPill ? 16 : 6}></rect>
    <text class="title" x="12" y=${top}>${op?.slice(0, room)}${roles.map(
      (role) => svg`<tspan class="role"> · ${role}</tspan>`,
    )}</text>
    ${details.map(
      (line, row) =>
        svg` <text class=${row === 0 ? "detail" : ""} x="12" y=${top + (row + 1) * LINE_HEIGHT}>${line}</text>`,
    )}
    ${
      box.open === undefined
        ? nothing
        : svg`<path class="sign" d="M${width - 20} ${top - 4}h8${box.open ? "" : "m-4-4v8"}"></path>`
    }
    ${
      mark
        ? svg`<g class="flag" transform="translate(${width - 2} 2)">
          <circle r="7"></circle><text y="4" text-anchor="middle">${SIGNS[mark]}</text>
        </g>`
        : nothing
    }
  `;
}

const EXPORTED_PROPERTIES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "font-family",
  "font-size",
  "font-weight",
];

/** A file that looks as the picture does now, with no need of this page's styles. */
export function standaloneSvg(picture: SVGSVGElement, background: string): string {
  const copy = picture.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  for (const [index, original] of picture.querySelectorAll("*").entries()) {
    const element = copies[index];
    const style = getComputedStyle(original);
    for (const name of ["class", "style", "tabindex", "role"]) element?.removeAttribute(name);
    if (original.matches(".box")) element?.setAttribute("transform", style.transform);
    if (original.matches("g")) continue;
    for (const name of EXPORTED_PROPERTIES) {
      element?.setAttribute(name, style.getPropertyValue(name));
    }
  }
  const { width, height } = picture.viewBox.baseVal;
  copy.setAttribute("width", `${width}`);
  copy.setAttribute("height", `${height}`);
  copy.style.background = background;
  return new XMLSerializer().serializeToString(copy).replace(/<!--.*?-->/g, "");
}
