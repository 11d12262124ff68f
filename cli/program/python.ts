import type { Language } from "./language.ts";
import { dimensions, RETURN_FILE, type Signature } from "./signature.ts";

const SOURCE = "chageun_source.py";
const FLAGS = ["-E", "-X", "utf8"];

// Launchers and version managers' shims are slow, and would hide the real process from measurement.
const PROBE = "import sys; assert sys.version_info >= (3, 7); print(sys.executable)";

const SYNTAX_CHECK = `import sys
sys.tracebacklimit = 0
compile(open("${SOURCE}", "rb").read(), "${SOURCE}", "exec")`;

const driver = (signature: Signature) => `import sys
numbers = map(int, sys.stdin.read().split())
result = open("${RETURN_FILE}", "w")

def read(depth):
    first = next(numbers)
    return [read(depth - 1) for _ in range(first)] if depth else first

def call(path):
    arguments = [read(depth) for depth in [${signature.map(dimensions)}]]
    module = sys.modules["solution"] = type(sys)("solution")
    module.__file__ = path
    try:
        exec(compile(open(path, "rb").read(), path, "exec"), vars(module))
    except SystemExit:
        pass
    return module.solution(*arguments)

try:
    value = call(sys.argv.pop())
except Exception as error:
    frames = error.__traceback__.tb_next.tb_next
    sys.excepthook(type(error), error.with_traceback(frames), frames)
    sys.exit(1)
if isinstance(value, float) and value.is_integer():
    value = int(value)
result.write(repr(value) if isinstance(value, str) else str(value))
result.close()
`;

export const python: Language = {
  id: "python",
  extensions: [".py"],
  allowance: { seconds: { factor: 3, extra: 2 }, megabytes: { factor: 2, extra: 32 } },
  async build({ text, signature, write, writeSource, locate, compile }) {
    const { printed } = await locate(["python3", "python", "py"], [...FLAGS, "-c", PROBE]);
    const interpreter = [printed.split(/\r?\n/)[0] ?? "", ...FLAGS];
    // The copy is UTF-8, whatever the original declares.
    const source = writeSource(SOURCE, text.replace(/^((?:.*\r?\n)?#.*?coding)[:=]/, "$1 "));
    await compile([...interpreter, "-c", SYNTAX_CHECK]);
    const files = signature ? [write("chageun_driver.py", driver(signature)), source] : [source];
    return () => [...interpreter, ...files];
  },
};
