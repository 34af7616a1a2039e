import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

// `cargo bench --bench peers` runs these, and reads their figures.
export default defineConfig(tests, { testDir: ".", workers: 1, reporter: "dot" });
