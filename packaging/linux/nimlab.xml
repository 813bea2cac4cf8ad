<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-nimlab">
    <comment>Nim Lab positions</comment>
    <sub-class-of type="text/plain"/>
    <icon name="nimlab"/>
    <!-- There is no glob, because many programs use .ron. The last match allows for opening comments. -->
    <magic priority="50">
      <match type="string" offset="0" value="NimLab("/>
      <match type="string" offset="0" value="\xef\xbb\xbfNimLab("/>
      <match type="string" offset="0:2048" value="\nNimLab("/>
    </magic>
  </mime-type>
</mime-info>
