import type { Browser } from "playwright-core";
import { firefoxPath } from "./needs.js";

/** No name can be looked up, and Firefox's own services are off. */
const OFFLINE = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "browser.region.update.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

/**
 * A stock Firefox, which Playwright drives by WebDriver BiDi. Playwright 1.66 opens every context with
 * `emulation.setMediaFeaturesOverride`, which Firefox 153 ESR lacks, so this is an earlier release.
 * It reports no download of a blob: look for the file in `downloadsPath`.
 */
export async function launchFirefox(downloadsPath: string): Promise<Browser> {
  const { firefox } = await import("playwright-for-firefox");
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: firefoxPath(),
    downloadsPath,
    firefoxUserPrefs: { ...OFFLINE, "browser.download.folderList": 2, "browser.download.dir": downloadsPath },
  });
  return browser as unknown as Browser;
}
