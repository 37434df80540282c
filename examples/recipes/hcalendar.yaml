# Events marked up as hCalendar. Try it on contact-and-event.html.
version: 1
each: .vevent
fields:
  summary:
    value: text(element(".summary"))
    required: true
  start: dateTime(attrVal(".dtstart", "datetime") orelse attrVal("abbr.dtstart", "title") orelse content(".dtstart"))
  end: dateTime(attrVal(".dtend", "datetime") orelse attrVal("abbr.dtend", "title") orelse content(".dtend"))
  location: text(element(".location"))
  url: anyURI(attrVal("a.url", "href"))
