/** The modules that `loadModule` fetches when they are needed, by their path under static/. */
interface LateModules {
  "board/moves.js": typeof import("../board/moves.js");
  "coach/panel.js": typeof import("../coach/panel.js");
  "ending/ending.js": typeof import("../ending/ending.js");
  "help/how-to-play.js": typeof import("../help/how-to-play.js");
  "news/duel-news.js": typeof import("../news/duel-news.js");
  "practice/try-again.js": typeof import("../practice/try-again.js");
  "solo/unfinished.js": typeof import("../solo/unfinished.js");
  "text/korean.js": typeof import("../text/korean.js");
  "ui/languages.js": typeof import("./languages.js");
  "ui/signed-out.js": typeof import("./signed-out.js");
}

/** Any other module is a page. One that a link opens is given the link's address. */
interface Page {
  show(main: HTMLElement, link?: string): Promise<void>;
}

export type LateModule<Path> = Path extends keyof LateModules ? LateModules[Path] : Page;
