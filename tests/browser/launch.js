// No name resolves, so nothing that a test does can reach another host.
export const LAUNCH = {
  executablePath: process.env.CHROMIUM,
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-background-networking", "--mute-audio"],
};
