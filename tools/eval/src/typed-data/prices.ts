import { readFileSync } from "node:fs";
import { readMoney } from "@tagmill/query";
import { dataPath } from "@tagmill/testing";
import { figure, printTable } from "../report/table.js";

export function printPrices(): void {
  const rows: { text: string; amount: number | null }[] = JSON.parse(
    readFileSync(dataPath("corpus", "prices.json"), "utf8"),
  );
  const pairs = rows.map(({ text, amount }) => [amount, readMoney(text)?.amount ?? null]);
  const right = pairs.filter(([amount, read]) => amount === read).length;
  const wrong = pairs.filter(([amount, read]) => read !== null && amount !== read).length;
  printTable(`Prices in ${rows.length} texts`, [
    ["Reader", "Right", "Wrong"],
    ["Tagmill", figure(right / rows.length), figure(wrong / rows.length)],
    ["price-parser, whose own tests these are, quoted", "0.980", "0.011"],
  ]);
}
