# What a desktop needs to list, describe and start Carom: template, its kind, and its installed name and folder.
foreach entry : [
  ['carom.desktop.in', 'desktop', application_id + '.desktop', 'applications'],
  ['carom.metainfo.xml.in', 'xml', application_id + '.metainfo.xml', 'metainfo'],
  ['carom.mime.xml.in', 'xml', application_id + '.xml', 'mime/packages'],
]
  i18n.merge_file(
    input: configure_file(input: entry[0], output: entry[0], configuration: identity),
    type: entry[1],
    output: entry[2],
    po_dir: '../../po',
    install: true,
    install_dir: data_dir / entry[3],
  )
endforeach

icon_dir = data_dir / 'icons' / 'hicolor'
install_data('carom.svg', rename: application_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data('carom-symbolic.svg', rename: application_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')

foreach page : ['carom.1', 'carom-cli.1']
  install_man(configure_file(input: page + '.in', output: page, configuration: identity))
endforeach
