// Tells table.css how much room messages take, so that none covers a card, before Python or after.
// Room is taken at once, but given back only when the player moves or dismisses a notice: no card
// shifts under a finger because a message has faded.
let trayHeight = 0;
let trayWidth = 0;
let trayRoom = 0;
let isDismissed = false;

function keepTrayRoom(height) {
  if (height !== trayRoom) find("#table").style.setProperty("--tray-height", `${(trayRoom = height)}px`);
}

new ResizeObserver(([{ target, contentRect }]) => {
  // A summary comes when there is nothing left to play.
  trayHeight = contentRect.height && !find("#panel > *") ? target.offsetHeight : 0;
  const startsAfresh = isDismissed || contentRect.width !== trayWidth;
  keepTrayRoom(Math.max(trayHeight, startsAfresh ? 0 : trayRoom));
  [trayWidth, isDismissed] = [contentRect.width, false];
}).observe(find("#tray"));

find("#tray").addEventListener("click", ({ target }) => (isDismissed = !!target.closest(".notice > button")), true);

// This sees the tray as it was before the move, so a run of hints does not make the columns bounce.
new MutationObserver(() => keepTrayRoom(trayHeight)).observe(find('[data-stat="moves"]'), { childList: true });
