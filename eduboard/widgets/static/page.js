// One panel's link to the kernel; page_link.py joins the other scripts to the front of this one.

export default () => {
  let views = 0, queue = Promise.resolve(), onPong = null, link;
  // JupyterLab has its own ways with a lost connection.
  const connection = document.body.dataset.voila ? keepConnected({ isOwnServer: false }) : null;

  return {
    initialize({ model }) {
      const send = (message, buffers) => model.send(message, undefined, buffers);
      link = {
        send,
        // ipywidgets holds a field's change back until the kernel has answered the one before, so a tap could
        // overtake it. After one trip to the kernel and back, every change has been sent.
        sendTap(tap, isEdited) {
          // An answer that a broken connection has lost must not hold taps back for good.
          if (onPong) send({ event: "ping" });
          queue = queue.then(() => isEdited && new Promise(done => { onPong = done; send({ event: "ping" }); }))
            .then(() => { onPong = null; send(tap); }).catch(console.warn);
        },
        // A message of more than about 10 MB would drop the connection.
        async sendFiles(control, files) {
          const most = model.get("limits").bytes, batches = [[]];
          for (const file of files.filter(each => each.size <= most)) {
            if (batches.at(-1).reduce((sum, each) => sum + each.size, file.size) > most) batches.push([]);
            batches.at(-1).push(file);
          }
          for (const batch of files.length ? batches : []) {
            const tooLarge = batch === batches.at(-1) ? files.filter(each => each.size > most) : [];
            const [names, too_large] = [batch, tooLarge].map(some => some.map(file => file.name));
            // A folder cannot be read. It goes as an empty file, so that the kernel names it and reads the others.
            const contents = await Promise.all(batch.map(file => file.arrayBuffer().catch(() => new ArrayBuffer(0))));
            send({ event: "files", control, names, too_large }, contents);
          }
        },
      };
      model.get("layout").on("msg:custom", message => {
        if (message.event === "lang") return model.set("lang", message.lang);
        if (message.event === "pong") return onPong?.();
        if (message.event === "roll call") return document.visibilityState === "visible" && send({ event: "present" });
        if (message.event === "address") return connection?.showAddress(message.query, message.is_new_page);
        if (message.event === "hand-in") return leaveHandIn(model, message);
        if (message.event === "cells") return watchCells(model, cells => send({ event: "cells", cells }));
        if (message.event === "notes") return send({ event: "notes", notes: storedNotes() });
        const saved = message.event === "find" ? workInNotebook(model, message.keys) : [];
        if (saved.length) send({ event: "found", entries: JSON.stringify(saved), is_in_notebook: true });
        const entry = message.event === "put" && JSON.parse(message.entry);
        if (entry && entry.content !== null) connection?.inHand.set(link, entry.id);
        try {
          if (entry) storeEntry(entry, model.get("limits").seconds);
          if (message.event === "note") store(NOTES_PREFIX + message.name, message.text);
          if (message.event === "find") {
            // As text, since JupyterLite's kernel does not turn a message's null into None.
            send({ event: "found", entries: JSON.stringify(storedEntries(message.keys).slice(0, NEWEST)) });
          }
        } catch {
          send({ event: "refused" });
        }
        if (message.event === "find" && connection?.toResume.size) send({ event: "resume", ids: [...connection.toResume] });
      });
      // After a reload, this tells the kernel of the panels that no cell shows any more.
      send({ event: "views", count: 0 });
      undoRunAllJump(model);
      if (window.eduboardMendedLate) setTimeout(() => views || send({ event: "undrawn" }), 1000);
    },

    render({ model, el }) {
      if (!window.eduboardListens) {
        window.eduboardListens = true;
        listenToTaps();
        listenForComfort();
      }
      let isGone = false;
      // The element joins its panel only after this function has returned.
      const dress = () => {
        const panel = panelOf(el);
        if (!panel) return isGone || setTimeout(dress, 10);
        // Screen readers choose their voice by it.
        panel.lang = model.get("lang");
        panel.dataset.ready = true;
        if (!connection) panel.dataset.advice = model.get("advice");
        // It comes from the widgets' state in a saved notebook, and no kernel knows it.
        panel.toggleAttribute("data-asleep", !connection && !model.get("layout").comm_live);
        panel.toggleAttribute("data-can-fill", Boolean(document.fullscreenEnabled));
      };
      el.link = link;
      const unwatch = watchKernel(model.widget_manager?.kernel, isCutOff => {
        panelOf(el)?.toggleAttribute("data-gone", isCutOff);
        if (isCutOff) connection?.cutOff();
      });
      const tellAddress = () => link.send({ event: "address", query: location.search.slice(1) });
      if (connection) addEventListener("popstate", tellAddress);
      model.on("change:lang", dress);
      dress();
      link.send({ event: "views", count: ++views });
      return () => {
        isGone = true;
        unwatch();
        removeEventListener("popstate", tellAddress);
        connection?.inHand.delete(link);
        // A cell that is moved gets a new view at once.
        setTimeout(() => { if (--views === 0) try { link.send({ event: "gone" }); } catch { /* The kernel has gone too. */ } }, 100);
      };
    },
  };
};
