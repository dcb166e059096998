"""Boxes for tokens, and for sleeved cards."""

from pieces import game


def test_small_tokens_get_a_box_with_room_for_its_words(tmp_path):
    folder = game(tmp_path, "shape: round\ncard_size: 15 mm", "name,count\n1,10\n5,10\n")
    assert "20 CARDS" in folder.build("--boxes").pdf("box").text()


def test_boxes_fit_sleeves(tmp_path):
    folder = game(tmp_path, "", "name,count\nOne,1000\n")

    def box(*options):
        return folder.run("check", "--boxes", *options).err

    assert "65 x 90.4 x 321.5 mm" in box()
    assert "68 x 94.4 x 601.5 mm" in box("--sleeves")
    assert folder.run("check", "--sleeves").err == box("--sleeves")
    assert folder.run("check", "--sleeves", "--no-boxes").status == 0
    assert "67.5 x 92.5 x 501.5 mm" in box("--sleeves", "91x66mm", "--card-thickness", "0.5")
    assert "does not fit in sleeves of 59 x 92 mm" in box("--sleeves", "59x92mm")
