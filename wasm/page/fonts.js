// Draws with the system's fonts what the game's own lack, for internal/ui/sysfont.

const fonts = (() => {
  // Chinese and Japanese write many of the same characters differently, and not every browser's canvas heeds a language.
  const chinese = '"PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", ', japanese = '"Hiragino Sans", "Yu Gothic", "Noto Sans CJK JP", ';
  const measuringSize = 100;
  let context;

  function pen(size, bold, families) {
    context ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    context.font = `${bold ? "bold " : ""}${size}px ${families}sans-serif`;
    return context;
  }

  const measure = (text, bold, families) => pen(measuringSize, bold, families).measureText(text).width / measuringSize;

  return {
    // A missing letter is as wide as one that Unicode has not assigned. A font whose box is square is Chinese or Japanese itself.
    has(letter) {
      const width = measure(letter, false, "");
      return Math.abs(width - 1) < 0.005 || width !== measure(letter.length > 1 ? "\u{50000}" : "\u0378", false, "");
    },
    width: (text, bold) => measure(text, bold, chinese),
    // The runs are texts and their middles by turns.
    draw(width, height, baseline, size, bold, language, runs) {
      Object.assign(pen(size, bold, "").canvas, { width, height, lang: language });
      context.lang = language;
      Object.assign(pen(size, bold, language === "ja" ? japanese : chinese), { fillStyle: "#fff", textAlign: "center" });
      for (let i = 0; i < runs.length; i += 2) context.fillText(runs[i], runs[i + 1], baseline);
      return context.getImageData(0, 0, width, height).data;
    },
  };
})();
