# Places in the geo microformat, in either of its forms. Try it on contact-and-event.html.
# Coordinates have a decimal point in any language, hence the locale.
version: 1
each: .geo
locale: en
fields:
  latitude: decimal(attrVal("abbr.latitude", "title") orelse content(".latitude") orelse split(attrVal(":scope", "title"), ";")[0])
  longitude: decimal(attrVal("abbr.longitude", "title") orelse content(".longitude") orelse split(attrVal(":scope", "title"), ";")[1])
