use nibbler_net::Endpoint;

#[test]
fn every_way_to_write_an_address_is_read() {
    let read = |text| Endpoint::parse(text).map(|it| it.to_string()).ok();
    let valid =
        ["den", "den:9", "127.0.0.1:9", "::1", "[::1]", "[::1]:9"].map(|text| read(text).unwrap());
    assert_eq!(valid, ["den:7467", "den:9", "127.0.0.1:9", "[::1]:7467", "[::1]:7467", "[::1]:9"]);
    assert_eq!(
        ["", ":9", "den:", "den:65536", "udp://den:9", "[::1"].map(read),
        [const { None }; 6]
    );
}
