// What every element's shadow root starts from: tokens, text and controls.
import { css } from "lit";
import { tokens } from "./tokens.js";

const text = css`
  :host {
    color: var(--text);
    font: var(--normal) / 20px var(--sans);
    font-variant-numeric: tabular-nums;
    font-variant-ligatures: none;
  }
  :host([hidden]), [hidden] { display: none !important; }
  *, *::before, *::after { box-sizing: border-box; }
  * { scrollbar-width: thin; scrollbar-color: var(--outline) transparent; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
  h1, h2, h3, p, pre, dl, dd, ol, ul { margin: 0; padding: 0; }
  h1, h2, h3 { font: inherit; font-weight: 600; }
  strong { font-weight: 600; }
  code, pre, .mono { font-family: var(--mono); font-size: var(--small); }
  .muted { color: var(--muted); }
  .small { font-size: var(--small); }
  .label { color: var(--muted); font-size: var(--small); font-weight: 600; }
  .grow { flex: 1; min-width: 0; }
  .clip { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .empty { margin: auto; padding: 24px; max-width: 360px; color: var(--muted); text-align: center; }
  .icon {
    flex: none; width: 16px; height: 16px; fill: none; stroke: currentColor;
    stroke-width: 1.5; stroke-linecap: round; stroke-linejoin: round;
  }
`;

const meanings = css`
  .first { --tone: var(--first); --tint: var(--first-tint); }
  .hit { --tone: var(--hit); --tint: var(--hit-tint); }
  .retrace { --tone: var(--retrace); --tint: var(--retrace-tint); }
  .relaxed { --tone: var(--relaxed); --tint: var(--relaxed-tint); }
  .error { --tone: var(--error); --tint: var(--error-tint); }
  .neutral { --tone: var(--muted); --tint: var(--hover); }
  .badge {
    flex: none; padding: 0 8px; border-radius: 10px; background: var(--tint); color: var(--tone);
    font: 600 var(--small) / 20px var(--sans); text-align: center; white-space: nowrap;
  }
  mark { border-radius: 3px; background: var(--tint); color: var(--tone); font-weight: 600; }
  .meter { height: 8px; border-radius: 4px; background: var(--hover); }
  .meter div { min-width: 2px; height: 100%; border-radius: inherit; background: var(--tone); transition: width var(--motion); }
  .card {
    display: grid; gap: 4px; padding: 8px 12px; overflow-wrap: anywhere;
    border-left: 3px solid var(--tone); background: var(--tint);
  }
  .card.neutral { border: 1px dashed var(--edge); border-radius: var(--radius); background: none; }
  .card h3 { color: var(--tone); }
  .card.neutral h3 { color: var(--text); }
  .card pre { white-space: pre-wrap; }
`;

const controls = css`
  button, select, input { color: inherit; font: inherit; }
  button, select, input:not([type]), input[type="search"] {
    height: var(--control); min-width: 0; padding: 0 8px;
    border: 1px solid var(--outline); border-radius: var(--radius); background: var(--raised);
  }
  input::placeholder { color: var(--muted); }
  input[aria-invalid="true"] { border-color: var(--error); outline-color: var(--error); }
  input[type="range"] { height: var(--control); margin: 0; accent-color: var(--accent); }
  select { padding: 0 4px; text-overflow: ellipsis; }
  button {
    display: inline-flex; flex: none; gap: 6px; align-items: center; justify-content: center;
    min-width: var(--control); padding: 0 12px; white-space: nowrap; cursor: pointer;
  }
  button:hover { background: var(--hover); }
  button:disabled { opacity: 0.45; pointer-events: none; }
  button.primary {
    border-color: transparent; background: var(--accent); color: var(--on-accent); font-weight: 600;
  }
  button.primary:hover { filter: brightness(1.1); }
  button.primary:focus-visible { outline-offset: 2px; }
  button.quiet { padding: 0 6px; border-color: transparent; background: none; color: var(--muted); }
  button.quiet:hover { background: var(--hover); color: var(--text); }
  button.quiet[aria-pressed="true"] { background: var(--selected); color: var(--accent); }
  button.link {
    height: auto; min-width: 0; padding: 0; border: 0; background: none;
    color: inherit; text-decoration: underline; text-underline-offset: 2px;
  }

  .switch {
    display: inline-flex; flex: none; gap: 8px; align-items: center;
    min-height: var(--control); cursor: pointer;
  }
  .switch input {
    flex: none; width: 28px; height: 16px; margin: 0; padding: 2px; appearance: none;
    border-radius: 8px; background: var(--edge); cursor: inherit; outline-offset: 2px;
  }
  .switch input::before {
    content: ""; display: block; width: 12px; height: 12px; border-radius: 50%;
    background: var(--surface); transition: translate var(--motion);
  }
  .switch input:checked { background: var(--accent); }
  .switch input:checked::before { translate: 12px; }
  .switch input:disabled { opacity: 0.45; }

  .segments {
    display: inline-flex; flex: none; border-radius: var(--radius); background: var(--hover);
  }
  .segments button {
    padding: 0 10px; border-color: transparent; background: none;
    color: var(--muted); font-size: var(--small);
  }
  .segments [aria-pressed="true"] {
    border-color: var(--outline); background: var(--raised); color: var(--text);
  }

  .toolbar {
    display: flex; flex: none; flex-wrap: wrap; gap: 4px 8px; align-items: center;
    padding: 8px 12px; border-bottom: 1px solid var(--hairline);
  }
`;

const lists = css`
  tracelab-list { display: block; min-height: 0; overflow: auto; }
  tracelab-list [role="option"] {
    display: flex; gap: 8px; align-items: baseline; padding: 0 12px;
    white-space: pre-wrap; overflow-wrap: anywhere; cursor: pointer;
  }
  tracelab-list[windowed] [role="option"] { white-space: pre; overflow: hidden; }
  tracelab-list [role="option"]:hover { background: var(--hover); }
  tracelab-list [role="option"][aria-selected="true"] { background: var(--selected); }
  tracelab-list [aria-selected="true"] .badge { background: var(--surface); }
  tracelab-list [role="option"].current { box-shadow: inset 2px 0 var(--accent); }
`;

export const baseStyles = [tokens, text, meanings, controls, lists];
