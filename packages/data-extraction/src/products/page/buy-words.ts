import { anyOf } from "./any-of.js";

/** What the button says that puts a product in the basket. */
export const BUY_WORDS = anyOf(`
add (?:\\w+ )?to (?:my |your |shopping )?(?:cart|bag|basket|trolley|order)|^buy(?: it)? now|^buy$|^pre-?order(?: now)?$
in den (?:waren|einkaufs)(?:korb|wagen)|zum warenkorb hinzu|jetzt kaufen|ajouter au panier|^acheter|(?:añadir|agregar) (?:al|a la|a mi) (?:carr|cesta|bolsa)|^comprar(?: ahora| agora)?$
aggiungi al carrello|^acquista|adicionar (?:ao|à) (?:carrinho|cesto|sacola)|in (?:de |het )?winkel(?:wagen|mand)|aan winkelwagen|do koszyka|^kup teraz|do košíku|do košíka|^k[oú]u?pi[tť]
adaug[aă] [iî]n co[sș]|kosárba|lägg i (?:varu|kund)|læg i kurv|legg i handle|lisää ostoskoriin|sepete ekle|στο καλάθι|в корзину|^купит[ьи]|(?:до|в|у) кошик|(?:أضف|اضف|إضافة|أضيفي?) .{0,8}(?:سلة|حقيبة|عربة)|הוס(?:ף|פה) לסל
(?:カート|かご|カゴ|バッグ)[にへ](?:入れる|追加)|購入手続き|今すぐ(?:買う|購入)|我要[购購][买買]|[加放]入[购購]物[车車袋]|立即[购購抢搶][买買购]|直接購買|장바구니 ?담기|(?:바로 ?구매|구매하기)|thêm vào giỏ|mua ngay|keranjang$|(?:ใส่|ลง)(?:ใน)?(?:ตะกร้า|รถเข็น)`);
