// CodeMirror in the playground's tokens. Colour has meanings elsewhere, so code gets little.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.meta], color: "light-dark(#8a2b6b, #eda0d4)" },
  { tag: [tags.string, tags.number, tags.bool, tags.null], color: "light-dark(#0b6169, #7fd4d8)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    fontWeight: "600",
  },
]);

const underline = (colour: string) => ({
  backgroundImage: "none",
  textDecoration: `underline wavy ${colour} 1px`,
  textUnderlineOffset: "3px",
});

const look = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "20px" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--text)", outline: "none" },
  // A line that wraps goes on further in than most code starts.
  ".cm-line": { padding: "0 8px 0 calc(8px + 10ch)", textIndent: "-10ch" },
  ".cm-line.chosen": { background: "var(--selected)" },
  ".cm-gutters": {
    border: "none",
    background: "var(--surface)",
    color: "var(--muted)",
    fontSize: "var(--small)",
  },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "32px", padding: "0 4px" },
  ".ops": { minWidth: "28px" },
  ".traced": {
    height: "100%",
    padding: "0 4px",
    borderRight: "2px solid var(--first)",
    background: "var(--first-tint)",
    color: "var(--first)",
    textAlign: "right",
  },
  "&.cm-focused .cm-matchingBracket": { background: "var(--hairline)" },
  ".cm-lintRange-error": underline("var(--error)"),
  ".cm-lintRange-warning": underline("var(--retrace)"),
  ".cm-lintRange-info": underline("var(--muted)"),
  ".cm-diagnostic": {
    maxWidth: "420px",
    padding: "8px 12px",
    font: "var(--normal)/20px var(--sans)",
  },
  ".cm-diagnostic-error": { borderLeft: "3px solid var(--error)" },
  ".cm-diagnostic-warning": { borderLeft: "3px solid var(--retrace)" },
  ".cm-diagnostic-info": { borderLeft: "3px solid var(--edge)" },
  ".cm-tooltip": {
    overflow: "hidden",
    border: "1px solid var(--outline)",
    borderRadius: "var(--radius)",
    background: "var(--raised)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--mono)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "2px 8px" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    background: "var(--selected)",
    color: "var(--text)",
  },
});

export const theme = [look, syntaxHighlighting(highlighting)];
