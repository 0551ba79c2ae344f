// Puts the page's own words in the player's language, before the first paint and whenever it changes.
// It is inlined in the head, and written in ES5 so that a browser that is too old can be told so.
// The build gives it `SCRIPTS`: for each language's code, the file of its words.
var html = document.documentElement;
var ENGLISH = { code: "en", dir: "ltr", manifest: "manifest.webmanifest", page: [], slots: [], letters: {} };
var arrived = { en: ENGLISH };
var shown = ENGLISH;

function base(tag) {
  return /^zh-(hant|tw|hk|mo)/i.test(tag) ? "zh-hant" : tag.split("-")[0].toLowerCase();
}

/** The language that was chosen, or else the first of the browser's that the game speaks. */
function codeFor(chosen) {
  var codes = Object.keys(SCRIPTS);
  if (codes.indexOf(chosen) >= 0) return chosen;
  var wanted = (navigator.languages || []).concat(navigator.language || []).map(base);
  for (var at = 0; at < wanted.length; at++) {
    var index = codes.map(base).indexOf(wanted[at]);
    if (index >= 0) return codes[index];
  }
  return "en";
}

function storedChoice() {
  try {
    var record = /^language \w+ "(.*)"/m.exec(localStorage["freecell:here.settings"]);
    return record ? record[1] : JSON.parse(localStorage["freecell.settings"]).language;
  } catch (error) {
    return "";
  }
}

function each(selector, visit) {
  [].forEach.call(document.querySelectorAll(selector), visit);
}

/** Writes in a text or an attribute. With nothing to write, the English comes back. */
function write(node, value) {
  if (!("english" in node)) node.english = node.nodeValue;
  node.nodeValue = value || node.english;
}

function drawLetters() {
  var letters = html.getAttribute("data-ranks") === "plain" ? {} : shown.letters;
  each("[data-letter]", function (path) {
    var outline = letters[path.getAttribute("data-letter")];
    var node = path.getAttributeNode("d");
    if (outline || node.english) write(node, outline);
  });
}

function show(words) {
  var places = words.page.length ? words.page : shown.page;
  shown = words;
  html.lang = words.code;
  html.dir = words.dir;
  document.querySelector("[rel=manifest]").setAttribute("href", words.manifest);
  each("[data-words]", function (element) {
    var number = element.getAttribute("data-words");
    for (var name in places[number]) {
      var node = name ? element.getAttributeNode(name) : element.lastChild;
      if (node) write(node, (words.page[number] || {})[name]);
    }
  });
  each("[data-slot]", function (slot, index) {
    if (words.slots[index]) slot.setAttribute("aria-label", words.slots[index]);
  });
  drawLetters();
}

var first = codeFor(storedChoice());

window.freecellLanguage = {
  scripts: SCRIPTS,
  arrived: arrived,
  codeFor: codeFor,
  show: show,
  shown: function () {
    return shown;
  },
  arrive: function (words) {
    arrived[words.code] = words;
  },
  /** If the first language's words could not be fetched, the page stays in English. */
  begin: function () {
    show(arrived[first] || ENGLISH);
    new MutationObserver(drawLetters).observe(html, { attributes: true, attributeFilter: ["data-ranks"] });
  },
};

// Only a script that the parser meets is waited for, and nothing must be painted without it.
if (SCRIPTS[first]) document.write('<script src="' + SCRIPTS[first] + '"><\/script>');
