// The script that documentation pages load. Where a server renders the page, it does nothing.
if (typeof customElements !== "undefined") void import("./define.js");
