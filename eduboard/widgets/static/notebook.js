// What a panel does for the notebook that it stands in. Only JupyterLab and Notebook have one.

const notebookOf = model => model.widget_manager?.context?.model;

// The saved file then holds the hand-in, and results/importing/notebooks.py finds it there.
function leaveHandIn(model, key, code) {
  const notebook = notebookOf(model), name = "eduboard hand-ins";
  notebook?.setMetadata(name, { ...notebook.getMetadata(name), [key]: code });
}

// Run All leaves the reader at the last cell. In our own notebooks, the first panel that it makes leads back to the top.
async function undoRunAllJump(model) {
  const notebook = notebookOf(model);
  if (!notebook?.getMetadata("eduboard")) return;
  const cells = [...notebook.cells], place = cells.findIndex(cell => cell.id === model.get("cell"));
  const last = `.jp-Cell.jp-mod-active[data-windowed-list-index="${cells.length - 1}"]`;
  const page = document.querySelector(`.jp-NotebookPanel:not(.lm-mod-hidden) ${last}`)?.closest(".jp-WindowedPanel-outer");
  // Shift and Enter moves on by one cell, so this one must lie further back.
  if (!page || place < 0 || place >= cells.length - 2) return;
  // The first cell is drawn only when it is near, and JupyterLab scrolls back to the active one until another is chosen.
  for (let tries = 0, first; tries < 40 && !first?.matches(".jp-mod-active"); tries++) {
    page.scrollTop = 0;
    await new Promise(done => setTimeout(done, 50));
    first = page.querySelector('.jp-Cell[data-windowed-list-index="0"]');
    for (const type of ["mousedown", "mouseup"]) first?.dispatchEvent(new MouseEvent(type, { bubbles: true }));
  }
  page.scrollTop = 0;
}
