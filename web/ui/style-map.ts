import { noChange } from "lit";
import { type AttributePart, Directive, directive } from "lit/directive.js";

type Styles = Readonly<Record<string, string | undefined>>;

const dashed = (name: string) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

class StyleMap extends Directive {
  #names: string[] = [];

  render(_styles: Styles) {
    return noChange;
  }

  override update({ element }: AttributePart, [styles]: [Styles]) {
    for (const name of new Set([...this.#names, ...Object.keys(styles)])) {
      element.style.setProperty(dashed(name), styles[name] ?? null);
    }
    this.#names = Object.keys(styles);
    return noChange;
  }
}

/** Unlike Lit's own, it never writes the attribute, which a Content Security Policy may forbid. */
export const styleMap = directive(StyleMap);
