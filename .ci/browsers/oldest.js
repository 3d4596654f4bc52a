export const BROWSERS = ["ios_saf >= 12", "chrome >= 80"];
