import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { serve } from "../../scripts/site/server.js";
import { expect, test } from "./clone.js";

function writeProgram(file, body) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

/** Runs `need_trunk` beside these stand-ins for the machine's programs, with a stand-in for GitHub. */
async function needTrunk(clone, programs, released) {
  for (const [name, body] of Object.entries(programs)) writeProgram(clone.file(`programs/${name}`), body);
  const host = () => {
    if (!released) return [404, {}, ""];
    writeProgram(clone.file("archive/some-folder/trunk"), released);
    return [200, {}, execFileSync("tar", ["-czf", "-", "-C", clone.file("archive"), "."])];
  };
  const github = await serve({ root: "", host });
  const run = clone.start(["bash", "-euc", "source scripts/lib/setup.sh; need_trunk; trunk --version"], {
    PATH: `${clone.file("programs")}:${process.env.PATH}`,
    STTT_TOOLS: clone.file("tools"),
    STTT_GITHUB: github.url,
  });
  const code = await run.ended;
  github.close();
  return { code, output: run.output };
}

const NO_WAY = { micromamba: "echo no channel >&2; exit 1", cargo: "echo compiler broke >&2; exit 1" };

test("a Trunk that fits is used as it is", async ({ clone }) => {
  expect(await needTrunk(clone, { ...NO_WAY, trunk: "echo trunk 0.21.15" })).toEqual({
    code: 0,
    output: "trunk 0.21.15\n",
  });
});

for (const version of ["0.20.3", "0.22.0", "1.25.0"]) {
  test(`Trunk ${version} is passed over for the makers' prebuilt one`, async ({ clone }) => {
    const { code, output } = await needTrunk(clone, { ...NO_WAY, trunk: `echo ${version}` }, "echo trunk 0.21.14");
    expect(output).toMatch(/trunk 0\.21\.14\n$/);
    expect(code).toBe(0);
  });
}

for (const [trouble, released, error] of [
  ["is missing", undefined, "404"],
  ["doesn't run", "echo wrong libc >&2; exit 1", "wrong libc"],
]) {
  test(`if the download ${trouble} the tool is compiled, and each way's error is shown`, async ({ clone }) => {
    const { code, output } = await needTrunk(clone, { ...NO_WAY, trunk: "exit 127" }, released);
    expect(output).toMatch(new RegExp(`no channel.*${error}.*compiler broke`, "s"));
    expect(code).toBe(1);
  });
}

test("wasm-opt is given no names of segments, on which Binaryen 116 to 118 abort", async ({ clone }) => {
  const HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
  const TYPES = [1, 4, 1, 96, 0, 0];
  const NAMES = [0, 11, 4, ...Buffer.from("name"), 9, 4, 1, 0, 1, 97];
  const FUNCTION_NAMES = [0, 8, 4, ...Buffer.from("name"), 1, 1, 0];
  fs.writeFileSync(clone.file("in.wasm"), Buffer.from([...HEADER, ...TYPES, ...NAMES]));
  writeProgram(clone.file("programs/wasm-opt"), '[ "$1" = --version ] || cat "$1" >> given');
  const script = 'await (await import("./scripts/site/wasm.js")).optimise("in.wasm", [])';
  const run = clone.start(["node", "--input-type=module", "--eval", script], {
    PATH: `${clone.file("programs")}:${process.env.PATH}`,
  });
  expect(await run.ended, run.output).toBe(0);
  // It runs twice: to optimise, and to put the functions in order.
  const bare = [...HEADER, ...TYPES];
  expect([...fs.readFileSync(clone.file("given"))]).toEqual([...bare, ...bare, ...FUNCTION_NAMES]);
});
