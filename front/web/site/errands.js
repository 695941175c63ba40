// What the rows of the game's menus ask of the page.

import { linkTo } from "./address.js";
import { element, reasonOf, saveAs } from "./dom.js";
import { Backup } from "./files/backup.js";
import { listenForFiles, pickFiles } from "./files/dropping.js";
import { guessKind, nameOf } from "./files/kinds.js";
import { FileList } from "./files/list.js";
import { OwnFolder, pathInLibrary } from "./files/own-folder.js";
import { BACKUP_LIMITS } from "./files/zip.js";
import { say } from "./words.js";
import { Studio } from "./film/studio.js";

/** @typedef {import("./files/dropping.js").Found} Found */

/** The values of ls_errand_kind. */
const Errand = Object.freeze({
  openFiles: 0,
  manageFiles: 1,
  copyLink: 2,
  saveReplay: 3,
  exportProfile: 4,
  importProfile: 5,
  pasteLink: 6,
  showCourse: 7,
  film: 8,
});

export class Errands {
  #game;
  #saves;
  #files;
  #backup;
  #list;
  #studio;
  #openings = 0;
  #lastOpening = Promise.resolve();

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./saves.js").Saves} saves
   * @param {import("./files/own-files.js").OwnFiles} files
   */
  constructor(game, saves, files) {
    this.#game = game;
    this.#saves = saves;
    this.#files = files;
    this.#backup = new Backup(game, saves, files);
    this.#list = new FileList(files);
    this.#studio = new Studio(game);
    saves.ownFolder = new OwnFolder(files);
    listenForFiles(
      (found) => this.#openInTurn(found),
      (text) => game.openLink(text),
    );
    element("open", HTMLElement).onclick = () => this.run(Errand.openFiles, "");
    element("back-up", HTMLElement).onclick = () => this.run(Errand.exportProfile, "");
  }

  get holdsUnsaved() {
    return this.#openings > 0;
  }

  /** @param {import("./game.js").Status} status */
  follow({ screen }) {
    if (screen === "modes") {
      void this.#backup.remind();
    }
  }

  /**
   * @param {number} errand
   * @param {string} detail
   */
  async run(errand, detail) {
    try {
      if (errand === Errand.openFiles || errand === Errand.importProfile) {
        pickFiles(errand === Errand.importProfile ? ".zip" : "");
      } else if (errand === Errand.manageFiles) {
        this.#list.show();
      } else if (errand === Errand.copyLink) {
        await this.#copy(detail.includes("://") ? detail : linkTo(detail));
      } else if (errand === Errand.pasteLink) {
        await this.#paste();
      } else if (errand === Errand.showCourse) {
        await this.#files.showWritten(pathInLibrary(detail));
      } else if (errand === Errand.saveReplay) {
        this.#saveReplay(detail);
      } else if (errand === Errand.film) {
        await this.#studio.film(detail);
      } else if (errand === Errand.exportProfile) {
        await this.#backup.save();
      }
    } catch (error) {
      const lacksPress = error instanceof DOMException && error.name === "NotAllowedError";
      this.#game.warn(
        lacksPress
          ? say("The browser allows that only after a tap, a click or a key")
          : say("That could not be done: %s", reasonOf(error)),
      );
    }
  }

  /** @param {string} link */
  async #copy(link) {
    try {
      await navigator.clipboard.writeText(link);
      this.#game.inform(say("The link is copied"));
    } catch {
      const field = element("link", HTMLInputElement);
      field.value = link;
      element("link-dialog", HTMLDialogElement).showModal();
      field.select();
    }
  }

  /** A browser that will not let a page read the clipboard asks for the link in a box. */
  async #paste() {
    const text = await Promise.resolve()
      .then(() => navigator.clipboard.readText())
      .catch(() => prompt(say("Paste the link here")));
    if (text !== null) {
      this.#game.openLink(text);
    }
  }

  /** @param {string} name */
  #saveReplay(name) {
    const bytes = this.#saves.read(name);
    if (bytes === undefined) {
      throw new Error(say("the replay is no longer in this browser"));
    }
    saveAs(nameOf(name), bytes);
    this.#game.inform(say("%s is in your downloads", nameOf(name)));
  }

  /**
   * A theme that is dropped just after its course must find the course there.
   * @param {Promise<Found[]> | Found[]} found
   */
  #openInTurn(found) {
    this.#openings++;
    this.#lastOpening = Promise.all([found, this.#lastOpening])
      .then(([files]) => this.#open(files))
      .catch((error) => void this.#game.warn(say("That cannot be opened: %s", reasonOf(error))))
      .finally(() => this.#openings--);
  }

  /** @param {Found} found */
  async #openZip({ path, file }) {
    if (file.size > BACKUP_LIMITS.mebibytes * 2 ** 20) {
      this.#files.refuse(path, BACKUP_LIMITS.refusal);
      return;
    }
    const zip = new Uint8Array(await file.arrayBuffer());
    if (Backup.holds(zip)) {
      await this.#backup.import(path, zip);
      return;
    }
    const problem = this.#game.open(path, zip);
    if (problem !== undefined) {
      this.#files.refuse(path, problem);
    }
  }

  /** @param {Found[]} found */
  async #open(found) {
    this.#list.close();
    this.#game.pause();
    this.#files.forgetRefusals();
    if (found.length === 1 && (await guessKind(found[0])) === "zip") {
      await this.#openZip(found[0]);
    } else {
      await this.#files.open(found);
    }
  }
}
