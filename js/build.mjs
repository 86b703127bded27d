// Builds the two files that the Python package ships. The same sources give the same bytes.
import { readFileSync } from "node:fs";
import { build, transform } from "esbuild";

const notices = ["three", "d3-array"].map(
  (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`,
);

/** Imports a style sheet as minified text. */
const styles = {
  name: "styles",
  setup(builder) {
    builder.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

const shared = {
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  legalComments: "none",
  outdir: "../dirwidgets/widgets/static",
  banner: { js: "// Built from js/src by `npm run build`." },
};

await build({ ...shared, entryPoints: ["src/loader.ts"] });
await build({
  ...shared,
  entryPoints: ["src/bundle.ts"],
  loader: { ".glsl": "text" },
  plugins: [styles],
  footer: { js: `/* This file includes:\n\n${notices.join("\n")}*/` },
});
