// The one set of design tokens. Light or dark follows the inherited `color-scheme`.
import { css } from "lit";

export const tokens = css`
  :host {
    --surface: light-dark(#ffffff, #16181c);
    --sunken: light-dark(#f6f7f8, #111316);
    --raised: light-dark(#ffffff, #20242a);
    --hover: light-dark(#eff1f3, #23272e);
    --hairline: light-dark(#e1e4e8, #2b3038);
    --outline: light-dark(#c4cad2, #454c57);
    --edge: light-dark(#858e9b, #737d8b);
    --text: light-dark(#1b1f24, #e3e6ea);
    --muted: light-dark(#58616d, #a0a9b5);

    --accent: light-dark(#0b6e75, #5ccdd3);
    --on-accent: light-dark(#ffffff, #062a2d);
    --selected: light-dark(#e6f4f4, #163034);

    /* Every other colour has a meaning, the same in all views. */
    --first: light-dark(#1b5bc4, #8ab6ff);
    --first-tint: light-dark(#e8f0fe, #1a2942);
    --hit: light-dark(#166c37, #72d394);
    --hit-tint: light-dark(#e4f5e9, #16301f);
    --retrace: light-dark(#875000, #f0bb62);
    --retrace-tint: light-dark(#fdf0d5, #372a12);
    --relaxed: light-dark(#6b3cc5, #c4a9ff);
    --relaxed-tint: light-dark(#f0eafd, #2b2245);
    --error: light-dark(#b8232c, #ff9a9a);
    --error-tint: light-dark(#fdecec, #3b1b1e);

    --sans: system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif;
    --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
    --small: 12px;
    --normal: 14px;
    --large: 16px;
    --control: 28px;
    --radius: 6px;
    --motion: 160ms;
  }

  @media (max-width: 799px) {
    :host {
      --control: var(--narrow-page-control, 44px);
    }
  }

  @media (pointer: coarse) {
    :host {
      --control: 44px;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    :host {
      --motion: 0s;
    }
  }
`;
