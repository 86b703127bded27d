"""A notebook open in JupyterLab or Notebook 7, run by its commands and read through its kernel."""

import ast
import textwrap
import uuid

import nbformat

from tests.browser.pictures import Picture

_READY = """() => {
  const panel = window.jupyterapp?.shell.currentWidget;
  const kernel = panel?.sessionContext?.session?.kernel;
  if (kernel?.connectionStatus !== "connected" || !panel.context.isReady) return false;
  window.panel = panel;
  return kernel.status === "idle" && !document.getElementById("jupyterlab-splash");
}"""

_EVALUATE = """async ([code, expression]) => {
  const request = { code, silent: true, user_expressions: { value: expression } };
  const { content } = await panel.sessionContext.session.kernel.requestExecute(request).done;
  return content.status === "ok" ? content.user_expressions.value : content;
}"""

_ERRORS = """() => panel.model.toJSON().cells.flatMap((cell) => cell.outputs ?? [])
  .filter((output) => output.output_type === "error")
  .map((output) => output.traceback.join("\\n"))"""

_SETTLED = """() => {
  const waiting = [...document.querySelectorAll(".jp-OutputArea-output")].some((output) =>
    output.textContent === "Loading widget..." ||
    output.querySelector(":scope > [class=lm-Widget]:empty"));
  const drawn = (root) => root.dataset.frames && root.dataset.state === "idle";
  return !waiting && [...document.querySelectorAll(".dw")].every(drawn);
}"""


def notebook_of(*sources):
    cells = [nbformat.v4.new_code_cell(textwrap.dedent(source).strip()) for source in sources]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})


class Notebook:
    """Opens a copy of `content`, on a kernel of its own."""

    def __init__(self, page, server, content, *, route="lab/workspaces/{name}/tree"):
        self.page = page
        name = uuid.uuid4().hex[:8]
        self.path = server.folder / f"{name}.ipynb"
        nbformat.write(content, self.path)
        page.goto(f"{server.url}/{route.format(name=name)}/{self.path.name}?token={server.token}")
        self.wait_until_ready()
        page.evaluate("jupyterapp.shell.collapseLeft()")

    def wait_until_ready(self):
        self.page.wait_for_function(_READY)

    def command(self, name, **arguments):
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }"
        self.page.evaluate(script, [name, arguments])

    def run_all(self, *, check=True):
        self.command("notebook:run-all-cells")
        if check:
            errors = self.page.evaluate(_ERRORS)
            assert not errors, errors[0]

    def replace_cells(self, *sources):
        cells = [
            {"cell_type": "code", "source": cell.source} for cell in notebook_of(*sources).cells
        ]
        script = """(cells) => {
          const model = panel.model.sharedModel;
          const old = model.cells.length;
          model.insertCells(0, cells);
          model.deleteCellRange(cells.length, cells.length + old);
        }"""
        self.page.evaluate(script, cells)

    def show(self, source):
        """Make this the notebook's only cell, run it, and return its first picture."""
        self.replace_cells(source)
        self.run_all()
        return Picture(self.page).settle()

    def run(self, code, expression="None"):
        """Run code outside any cell, and return the value of an expression made of literals."""
        result = self.page.evaluate(_EVALUATE, [textwrap.dedent(code), f"repr(({expression}))"])
        assert result["status"] == "ok", f"{result.get('ename')}: {result.get('evalue')}"
        return ast.literal_eval(ast.literal_eval(result["data"]["text/plain"]))

    def value(self, expression):
        return self.run("", expression)

    def settle(self):
        """Wait until every widget in the notebook has appeared and finished drawing."""
        self.page.wait_for_function(_SETTLED)

    def use_theme(self, name):
        self.command("apputils:change-theme", theme=name)
        self.page.locator(f"body[data-jp-theme-name='{name}']").wait_for(state="attached")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def close(self):
        self.page.evaluate("panel.sessionContext.shutdown()")
        self.page.close()
