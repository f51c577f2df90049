// Brings games in by drop, paste and picker, and hands them out as links and downloads.

// As input.Delivery.
const Delivery = { failed: 0, copied: 1, saved: 2, shared: 3 };

function listenForFiles() {
  const take = (e, data) => {
    e.preventDefault();
    if (data.files.length) openFile(data.files[0]);
    else if (data.getData("text")) openText(data.getData("text"));
  };
  addEventListener("dragover", (e) => e.preventDefault());
  addEventListener("drop", (e) => take(e, e.dataTransfer));
  addEventListener("paste", (e) => isField(e.target) || take(e, e.clipboardData));
}

function openText(text) {
  untouched = false;
  const data = new TextEncoder().encode(text);
  if (data.length > game?.readLimit) openFile(new Blob([data]));
  else game?.open(data, "");
}

function openFile(file) {
  untouched = false;
  const name = file.name ?? "";
  if (file.size > game?.readLimit) game.openLarge(file, name);
  else file.arrayBuffer().then((data) => game?.open(new Uint8Array(data), name), cannotOpen);
}

function cannotOpen(error) {
  game?.cannotOpen(error.message);
}

// The picker takes any file, because a game is told by its content. Safari needs the element kept until it answers.
const picker = Object.assign(document.createElement("input"), { type: "file" });
picker.addEventListener("change", () => picker.files.length && openFile(picker.files[0]));

function pick() {
  picker.value = "";
  picker.click();
}

function paste() {
  navigator.clipboard.readText().then(openText, () => game?.cannotPaste());
}

async function share(link) {
  const copied = copy(link);
  const shared = navigator.share?.({ title: "Fiverow", url: link }).then(() => true, () => false);
  game?.sent(await copied ? Delivery.copied : await shared ? Delivery.shared : Delivery.failed);
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP has only the old way.
    let filled = false;
    const fill = (e) => {
      filled = true;
      e.clipboardData.setData("text/plain", text);
      e.preventDefault();
    };
    addEventListener("copy", fill);
    const done = document.execCommand("copy");
    removeEventListener("copy", fill);
    return done && filled;
  }
}

function save(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: name.endsWith(".png") ? "image/png" : "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  game.sent(Delivery.saved);
}
