// Every site has its own switch for dark mode, but each ends in the same place: light text.
import { css } from "lit";
import { create } from "./dom.js";
import type { Theme } from "./settings.js";

/** In Oklab, between the greys of muted text on a light page and on a dark one. */
const LIGHT_TEXT = 0.65;

/** The transition's only use is its event, which tells that the inherited colour has changed. */
export const sensorStyles = css`
  .sensor {
    all: initial; display: block; color: inherit; transition: color 1ms;
    outline-color: color-mix(in oklab, currentColor, currentColor);
  }
`;

export class SiteTheme {
  /** Must stand where it inherits the page's text colour. */
  readonly sensor = create("div", { className: "sensor" });

  constructor(onChange: () => void) {
    this.sensor.addEventListener("transitionend", onChange);
    // What is hidden, as in a closed tab, has no transitions.
    new ResizeObserver(onChange).observe(this.sensor);
  }

  get current(): Theme {
    const lightness = /[\d.]+/.exec(getComputedStyle(this.sensor).outlineColor)?.[0];
    return Number(lightness) > LIGHT_TEXT ? "dark" : "light";
  }
}
