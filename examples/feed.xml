<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom" xmlns:dc="http://purl.org/dc/elements/1.1/">
  <channel>
    <title>Mill notes</title>
    <atom:link href="https://example.com/feed.xml" rel="self"/>
    <link>https://example.com/</link>
    <item>
      <title>Tide &amp; time</title>
      <link>https://example.com/tide</link>
      <pubDate>Tue, 05 Mar 2024 09:30:00 GMT</pubDate>
      <dc:creator><![CDATA[The miller]]></dc:creator>
      <description><![CDATA[<p>How a <b>tide mill</b> keeps its hours.</p>]]></description>
    </item>
    <item>
      <title>Dressing a millstone</title>
      <link>https://example.com/stone</link>
      <pubDate>Tue, 12 Mar 2024 09:30:00 GMT</pubDate>
      <dc:creator><![CDATA[The millwright]]></dc:creator>
      <description>Furrows, lands &amp; the mill bill.</description>
    </item>
  </channel>
</rss>
