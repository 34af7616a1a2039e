// Gives each diagram a button. The board's code is fetched only when one is pressed.

for (const figure of document.querySelectorAll<HTMLElement>("figure[data-diagram]")) {
  const picture = figure.querySelector<HTMLElement>(".diagram-board");
  if (!picture) continue;
  const button = document.createElement("button");
  button.type = "button";
  button.className = "button small diagram-play";
  button.textContent = "Play from here";
  picture.after(button);
  const open = async () => {
    const { openDiagram } = await import("./diagram/Diagram");
    await openDiagram(figure, picture, button);
  };
  button.addEventListener("click", open);
  picture.addEventListener("click", open);
}

export {};
