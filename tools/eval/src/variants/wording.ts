import { pick, type Random } from "@tagmill/testing";

export type Language = "en" | "de" | "fr" | "zh" | "ja";

type Subject =
  | "menu"
  | "name"
  | "date"
  | "credit"
  | "reply"
  | "commentsTitle"
  | "teasersTitle"
  | "advertLabel"
  | "advertTitle"
  | "advert"
  | "advertLink"
  | "offerTitle"
  | "offer"
  | "offerLink"
  | "legal"
  | "stock"
  | "pointer"
  | "calloutTitle";

/** Choices are parted by `|`, and so are those in braces. `#` is a digit. What a language lacks is taken from English. */
const WORDING: Record<Language, Partial<Record<Subject, string>>> = {
  en: {
    menu: "Home|News|Sport|Business|Opinion|Culture|Archive|About|Contact us|Topics|Search|Privacy policy|Terms of use",
    name: "{anna|Tom |jk_|Maria |old_|Sam |river|D. }{Miller|Okafor|##|fox|Lindqvist|walker#|Chen}",
    date: "201#-0#-1# 1#:2#|1# {March|June|October} 202#|{Jan|Aug} 2#, 202# at #:1# pm|# {hours|days} ago|0#/1#/201#",
    credit: "{Posted|Published|Updated|Last updated}{ on|:|}|By {Ann Reid|staff writers|P. Novak},",
    reply: "Reply|Quote|Like|Report|Permalink",
    commentsTitle: "{#|1#} {comments|responses|replies}|Discussion|What readers say|Have your say|Letters",
    teasersTitle:
      "More {news|stories|from us}|Elsewhere|In brief|Latest|Also today|Don't miss|You might like|Related|Editor's picks|Up next",
    advertLabel: `Advertisement|Sponsored{| content| story}|Paid {content|partnership|feature|post}|Promoted|Advertorial|Ad|Partner {offer|content}|{Presented|Brought to you} by Orla|From our {partners|sponsor}|Commercial feature|Marketplace|In association with Vesta|Spotlight|Brand studio`,
    advertTitle: `{The|A} {smarter|easier|cheaper} way to {sleep|travel|save|cook}|{Five|Seven} reasons to choose {Orla|Vesta|Nimbo}|Meet the new {Nimbo|Kestrel} {range|plan}|How one couple {halved their bills|found their dream home}`,
    advert: `{Orla|Vesta|Nimbo|Kestrel} {sofas|windows|holidays|hearing aids|savings plans|meal boxes} are {made|designed|planned} around you, and {thousands of|most of our} {customers|families|owners} {would never go back|recommend them to a friend}.|{Order|Book|Apply|Call} {today|before Sunday|this week} and {save up to #0%|get free delivery|receive a free gift|pay nothing for a year}, with {no obligation|a lifetime guarantee|no hidden fees}.|Our {friendly|local|award-winning} {team|advisers|fitters} will {visit your home|take care of everything|give you a quote}, so that you can {sit back and relax|enjoy the things that matter}.|{Margaret|Mr Doyle|A retired teacher} had put up with {back pain|draughts|high bills} for years before trying {Orla|Vesta|Kestrel}, and noticed the difference within {days|a month}.|{Discover|Imagine|Enjoy} {sun-drenched beaches|a brighter kitchen|whisper-quiet comfort} from just {$|£}#9 a {month|person}, while {stocks|places} last.|The {new|latest} model is lighter, quieter and better than ever, and it comes in {four|six} colours to suit {any|your} {home|style}.`,
    advertLink: "{Find out|Learn} more|Shop now|Get {a quote|the deal|started}|Request a brochure|See the range",
    offerTitle: `{Continue|Want to keep|To carry on} reading{|?}|This {story|article} is for {subscribers|members}{| only}|{Subscribe|Register|Join us} to read {on|the rest}|You have reached your limit|Support {local|independent} journalism|Unlock this story|Choose your plan`,
    offer: `{Subscribe|Become a member|Join} {now|today} for {full|unlimited|complete} {digital |}access to {our journalism|all of our reporting|the whole archive}, on {any device|the web, phone and tablet}.|{Try it|Start} for {$|£|€}# a month for {three|six} months, then {$|£|€}1#.99, and {cancel whenever you like|stop at any point}.|{Members|Subscribers|Supporters} {get|enjoy} {the daily e-paper|puzzles and podcasts|our weekly newsletter}, {fewer ads|invitations to events} and the right to comment on stories.|You have read {all|# of} your free articles {this month|for now}. {Create an account|Sign in} to continue.|Your {plan|subscription} renews automatically at the standard rate unless you cancel, and {terms apply|we will remind you first}.|Good reporting costs money, and we rely on readers like you to pay for it, so please consider {a subscription|joining} today.|Sign up for our {morning|weekly} newsletter and get the {top|best} stories straight to your inbox.`,
    offerLink: "Subscribe{| now}|See {plans|all offers}|Become a member|{Sign|Log} in|Get access",
    legal: `Disclaimer: {the views here are the author's own, and not those of this site|this is general information only, and is no substitute for professional advice}.|{Copyright|©} 202# {The Daily Post|Example Media Ltd}. All rights reserved{|, and no part may be reproduced without permission}.`,
    stock: `Was this {page|article|answer} {helpful|useful}?|Did this page help you?|Share this {story|post|article}{|:}|This entry was posted in <a href="/c">{News|General}</a>{ by <a href="/u">admin</a>|}. Bookmark the <a href="/p">permalink</a>.`,
    pointer: "{Read more|Related|Also read|Read next|Tags}:",
    calloutTitle: "Note|Tip|Warning|Important|Good to know|In short|Example",
  },
  de: {
    menu: "Startseite|Politik|Sport|Kultur|Region|Kontakt|Impressum|Datenschutz|Archiv",
    date: "1#.0#.201#, 1#:3# Uhr|2#. {März|Juli} 202#",
    credit: "Veröffentlicht am|Von Jana Roth,",
    reply: "Antworten|Zitieren|Melden",
    commentsTitle: "# Kommentare|Leserbriefe|Diskussion",
    teasersTitle: "Mehr zum Thema|Weitere Meldungen|Aktuell",
    advertLabel: "Anzeige|Werbung|Verlagsangebot|Sonderveröffentlichung",
    advertTitle: "So sparen Sie {beim Heizen|im Urlaub}|Das neue Vesta ist da",
    advert: `{Bestellen|Buchen} Sie jetzt und sichern Sie sich #0 Prozent Rabatt, die Lieferung ist kostenlos.|Unsere Berater kommen zu Ihnen nach Hause und machen Ihnen ein Angebot, ganz ohne Verpflichtung.|Tausende Kunden vertrauen schon auf {Orla|Vesta}, denn Qualität zahlt sich aus.`,
    advertLink: "Mehr erfahren|Zum Angebot",
    offerTitle: "Jetzt weiterlesen mit Plus|Dieser Artikel ist für Abonnenten",
    offer: `Mit dem Abo haben Sie unbegrenzten Zugriff auf alle Artikel, im Web und in der App.|Jetzt vier Wochen kostenlos testen, danach #,99 Euro im Monat und jederzeit kündbar.|Sie sind bereits Abonnent? Dann können Sie sich hier anmelden und weiterlesen.`,
    offerLink: "Jetzt abonnieren|Anmelden",
    pointer: "Lesen Sie auch:|Schlagwörter:",
    calloutTitle: "Hinweis|Achtung|Tipp",
  },
  fr: {
    offerTitle: "Cet article est réservé aux abonnés|Pour lire la suite",
    offer: `Abonnez-vous pour un accès illimité à tous nos articles, sur le site et dans l'application.|Profitez de notre offre à # euros le premier mois, sans engagement.|Vous êtes déjà abonné ? Connectez-vous à votre compte pour continuer.`,
    offerLink: "Je m'abonne|Se connecter",
    advertLabel: "Publicité|Contenu partenaire",
  },
  zh: {
    menu: "首页|新闻|财经|体育|娱乐|社会|地方|关于我们|联系方式|网站地图",
    name: "{网友|游客|手机用户|北京市网友|山里人|小}{####|阿明|雨|老王}",
    date: "201#-0#-1# 1#:2#:3#|201#年#月1#日 1#:0#|{发表于|时间：} 200#-0#-2# 0#:1#|第#楼 201#-1#-0#",
    credit: "来源：{本站|新华网|晚报} 作者：{王明|李华}|发布时间：",
    reply: "回复|支持(#)|举报|引用|顶",
    commentsTitle: "网友评论|最新跟帖|大家说|网友热议",
    teasersTitle: "更多新闻|今日要闻|精彩导读|图文资讯",
    advertLabel: "广告|推广|商讯|赞助内容",
    advertTitle: "{新品|好房}限时{特惠|抢购}",
    advert:
      "现在下单立即享受#折优惠，全国包邮，七天无理由退换。|专业团队免费上门为您量身设计，已有上万家庭放心选择。|名额有限，先到先得，欢迎来电咨询预约。",
    advertLink: "了解详情|立即购买",
    offerTitle: "订阅后继续阅读|本文为付费内容",
    offer:
      "开通会员即可畅读全部文章，并获得每日精选和独家报道。|首月仅需#元，到期自动续费，可随时取消订阅。|已经是会员？请登录后阅读全文。",
    offerLink: "立即订阅|登录",
    legal: `{免责声明|版权声明|特别声明}：{本文只代表作者本人的看法，本站不对其真实性作任何保证，读者据此操作风险自负|本站所载稿件均受法律保护，任何单位和个人转载须注明出处，如有侵权请及时联系删除}。`,
    stock: "{（责任编辑：张伟）|责任编辑：刘洋|【编辑：陈静】|分享到：}",
    pointer: "{相关阅读|上一篇|下一篇|标签}：",
    calloutTitle: "提示|注意|小贴士",
  },
  ja: {
    menu: "ホーム|ニュース|経済|スポーツ|地域|会社概要|お問い合わせ",
    name: "名無しさん|{たろう|さくら|ゲスト}##",
    date: "201#年#月1#日 1#:2#|202#/0#/1# 0#:3#",
    credit: "公開日：|更新",
    reply: "返信|いいね|通報",
    commentsTitle: "コメント|みんなの声",
    teasersTitle: "最新の記事|あわせて読みたい",
    advertLabel: "PR|広告|提供",
    advertTitle: "今話題の{サプリ|住まい}とは",
    advert:
      "今なら初回限定で半額、送料も無料でお届けします。|多くのお客様に選ばれている理由を、ぜひご自宅でお確かめください。|専門のスタッフが無料でご相談を承ります。",
    advertLink: "詳しくはこちら",
    offerTitle: "この記事は有料会員限定です|続きを読むには",
    offer: "会員登録をすると、すべての記事が読み放題になります。|初月は無料で、購読はいつでも解約できます。",
    offerLink: "会員登録|ログイン",
    legal: "免責事項：当サイトの情報の正確性は保証されません。記事の無断転載を禁じます。",
    stock: "この記事を{シェア|共有}する",
    pointer: "関連記事：",
    calloutTitle: "注意|ポイント",
  },
};

export function word(random: Random, language: Language, subject: Subject): string {
  const choices = WORDING[language][subject] ?? WORDING.en[subject] ?? "";
  const filled = choices.replace(/\{([^}]*)\}/g, (_, inner) => pick(random, inner.split("|")));
  return pick(random, filled.split("|")).replaceAll("#", () => String(1 + random(9)));
}

export function languageOf(text: string): Language {
  if (/[\u3040-\u30ff]/.test(text)) return "ja";
  if (/[\u4e00-\u9fff]{4}/.test(text)) return "zh";
  if (/ (?:und|nicht) /.test(text)) return "de";
  return / (?:les|une) /.test(text) ? "fr" : "en";
}
