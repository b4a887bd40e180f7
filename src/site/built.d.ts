declare module "#built/*" {
  export default function start(options: { module_or_path: URL }): Promise<unknown>;
}

/** The build defines this for the page: the tag of each language, with English first. */
declare const LANGUAGES: string[];

/** The build defines these for the service worker. */
declare const RELEASE: string;
/** Each file's path below the site's base, its integrity hash, and its extra: a language, `live` or none. */
declare const FILES: [string, string, string][];
/** The routes. Each is a folder with an `index.html`. */
declare const ROUTES: string[];
