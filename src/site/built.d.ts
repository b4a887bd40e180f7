declare module "#built/*" {
  export default function start(options: { module_or_path: URL }): Promise<unknown>;
}

/** The build defines these for the service worker. */
declare const RELEASE: string;
/** Each file's path below the site's base, and its integrity hash. */
declare const FILES: [string, string][];
/** The routes. Each is a folder with an `index.html`. */
declare const ROUTES: string[];
