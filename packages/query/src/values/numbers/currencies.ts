import { primaryLanguage } from "../locales.js";
import { CURRENCY_CODES } from "./currency-codes.generated.js";

/**
 * Each line is a currency and its signs, in lower case. Where countries share a sign, the currency is a list: `ca=CAD`
 * holds in that region or language, and a plain code everywhere else.
 */
const SIGNS = `
  ca=CAD,au=AUD,nz=NZD,sg=SGD,hk=HKD,tw=TWD,mx=MXN,ar=ARS,cl=CLP,co=COP,uy=UYU,do=DOP,br=BRL,us=USD,ec=USD,es=,USD $ ¢ dollar dollars
  USD us$ u$s u$ $us usd 美元 美金 ドル долл
  CAD c$ ca$ can$ cad$ cdn$ $ca cad
  AUD a$ au$ aud$ $au aud
  NZD nz$ nzd
  HKD hk$ 港元 港币 港幣
  SGD s$ sg$
  TWD nt$ 新台幣 台幣
  MXN mx$ mex$
  BRL r$ reais
  DOP rd$
  EUR € eur euro euros евро ευρώ 欧元 歐元 ユーロ
  eg=EGP,GBP £
  GBP gbp
  EGP e£ ج.م جنيه
  zh=CNY,cn=CNY,JPY ¥ ￥
  JPY 円 日元 日圓 yen jp¥
  tw=TWD,hk=HKD,CNY 元 圓 块
  CNY rmb yuan cn¥ 人民币
  KRW ₩ ￦ 원
  pk=PKR,lk=LKR,np=NPR,INR rs ₨
  INR ₹ रु र
  se=SEK,sv=SEK,dk=DKK,da=DKK,no=NOK,nb=NOK,nn=NOK,is=ISK kr kronor kroner
  SEK sek
  DKK dkk dkr
  NOK nok
  CHF chf sfr fr
  PLN zł zl pln
  CZK kč kc czk
  HUF Ft huf
  md=MDL,RON lei
  BGN лв лева
  by=BYN,RUB руб р рублей рубля рубль
  RUB ₽
  UAH ₴ грн
  KZT ₸ тг тенге
  RSD din dinara дин
  HRK kn
  TRY ₺ tl
  ILS ₪ ש"ח ש״ח nis
  IDR rp
  MYR RM
  ZAR R
  PEN s/
  VND ₫ đ vnđ vnd đồng
  THB ฿ บาท
  PHP ₱
  BDT ৳ tk
  NGN ₦
  KES ksh
  AED د.إ dhs
  SAR ر.س
  KWD د.ك KD
  TND د.ت DT
  ir=IRR,fa=IRR,sa=SAR,qa=QAR,om=OMR ریال ريال ﷼
  ma=MAD,ae=AED درهم DH
  - تومان CFA FCFA ₿
  GEL ₾
  AZN ₼
  AMD ֏
  CRC ₡
  PYG ₲
  GHS ₵ gh₵
  MNT ₮
  LAK ₭
  KHR ៛`;
/** Codes and signs that are as often a word or a maker's name. */
const DOUBTFUL = /^(?:ALL|AMD|BAM|BOB|COP|CUP|GEL|MAD|MOP|PEN|PHP|SOS|TOP|TRY|R|[Ff][Rr]|DIN|KN|kN|RS|DT|Ft)$/;

let signs: Map<string, string> | undefined;

/** A sign that the table writes with a capital counts only so: `ft` is feet. */
function currencyList(sign: string): string | undefined {
  if (signs === undefined) {
    signs = new Map(CURRENCY_CODES.split(" ").map((code) => [code, code]));
    for (const line of SIGNS.trim().split(/\n\s*/)) {
      const [list, ...written] = line.split(" ");
      for (const one of written) signs.set(one, list);
    }
  }
  const bare = sign.replace(/ |\.$/g, "");
  return signs.get(bare) ?? signs.get(bare.toLowerCase());
}

export function isCurrencySign(text: string): boolean {
  return currencyList(text) !== undefined || /^[A-Z]{0,3}\p{Sc}$/u.test(text);
}

export function isDoubtfulSign(sign: string): boolean {
  return DOUBTFUL.test(sign);
}

/** The ISO 4217 code for a sign or code as pages write it; null if it is unknown, or shared and the language cannot tell. */
export function currencyOf(sign: string, language: string | null | undefined): string | null {
  const list = currencyList(sign.trim()) ?? "-";
  if (!list.includes("=")) return list === "-" ? null : list;
  const region = /[-_]([a-z]{2})(?![a-z])/i.exec(language ?? "")?.[1].toLowerCase();
  // Arabic is not Argentina, nor Catalan Canada.
  const spoken = primaryLanguage(language ?? "").replace(/^(?:ar|ca|co|se|sg|tw|sa|om|ae)$/, "");
  const choices = list.split(",").map((choice) => choice.split("="));
  const choice =
    choices.find(([place]) => place === region) ??
    choices.find(([place]) => place === spoken) ??
    choices.find((parts) => parts.length === 1);
  return choice?.at(-1) || null;
}
