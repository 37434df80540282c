# A product listing. Try it on shop.html.
version: 1
each: .product
fields:
  sku: attrVal(":scope", "data-sku")
  name:
    value: text(element("h2"))
    required: true
  url: anyURI(attrVal("h2 a", "href"))
  price:
    value: decimal(content(".price"))
    optional: true # "call us" becomes null
  stock: integer(match(content(".stock"), /\d+/)) orelse 0
  tags:
    each: .tags li
    value: text(element(":scope"))
