# People and organizations marked up as hCard. Try it on contact-and-event.html.
version: 1
each: .vcard
fields:
  name:
    value: text(element(".fn"))
    required: true
  givenName: text(element(".n .given-name"))
  familyName: text(element(".n .family-name"))
  organization: text(element(".org"))
  url: anyURI(attrVal("a.url", "href"))
  email: match(attrVal("a.email", "href"), /^mailto:([^?]+)/i) orelse text(element(".email"))
  phones:
    each: .tel
    value: text(element(".value") orelse element(":scope"))
  address:
    first: .adr
    fields:
      street: text(element(".street-address"))
      locality: text(element(".locality"))
