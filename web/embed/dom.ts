// The little that the loader needs to draw, since it does without Lit's templates.
import type { CSSResult } from "lit";

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Unlike a `style` element, an adopted sheet passes any Content Security Policy. */
export function adopt(root: ShadowRoot, ...styles: CSSResult[]): void {
  root.adoptedStyleSheets = styles.flatMap(({ styleSheet }) => styleSheet ?? []);
}
