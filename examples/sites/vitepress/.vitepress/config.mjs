import { defineConfig } from "vitepress";

const base = "/vitepress/";

export default defineConfig({
  title: "Tracing notes",
  base,
  head: [
    ["link", { rel: "icon", href: `${base}tracelab/icon.svg` }],
    [
      "script",
      {
        type: "module",
        src: `${base}tracelab/elements.js`,
        blocking: "render",
        "data-upgrade": ".language-python",
      },
    ],
  ],
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith("tracelab-") } } },
  themeConfig: {
    search: { provider: "local" },
    sidebar: [
      { text: "Tracing", link: "/" },
      { text: "Retracing", link: "/retracing" },
    ],
  },
});
