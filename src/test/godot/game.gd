extends "story.gd"
## Does to the player what a real game does, and prints what comes of each.


func _initialize() -> void:
	await process_frame
	var red := _flat_scene("red", Color.RED)
	var blue := _flat_scene("blue", Color.BLUE)
	change_scene_to_file(red)
	var cover = _quiet_player("cover")
	var wipe = _quiet_player("wipe")
	await _frames(3)

	cover.hold = true
	cover.change_scene(blue)
	await cover.covered
	await _seconds(0.6)
	print("held over ", current_scene.name, " ", cover.progress == cover.COVERED_AT)
	print("a click under cover fires ", await _click_fires())
	cover.hold = false
	await _until_idle(cover)
	print("a click afterwards fires ", await _click_fires())

	for player in [cover, wipe]:
		player.change_scene(red)
		player.stop()
		await _until_idle(player)
		print("skipped to ", current_scene.name, " ", player.visible)
		player.finished.connect(player.change_scene.bind(blue), CONNECT_ONE_SHOT)
		await player.change_scene(red)
		await _until_idle(player)
		print("from finished to ", current_scene.name)

	cover.change_scene(blue)
	await cover.change_scene(red)
	print("in turn to ", current_scene.name)
	cover.failed.connect(func(path): print("failed ", path))
	await cover.change_scene("res://nowhere.tscn")

	var opening = _quiet_player("opening")
	await opening.change_scene(blue)
	print("covered from the start, to ", current_scene.name)

	wipe.duration = 1.0
	wipe.play()
	OS.delay_msec(600)
	await _frames(2)
	print("a long frame is capped ", wipe.progress < 0.4)
	wipe.stop()

	var hud := CanvasLayer.new()
	hud.layer = 101
	var veil := ColorRect.new()
	veil.color = Color(1, 1, 1, 0.5)
	veil.size = Vector2(192, 108)
	hud.add_child(veil)
	root.add_child(hud)
	wipe.duration = 1000.0
	wipe.change_scene(red)
	while wipe.progress == 0.0:
		await process_frame
	print("the HUD is drawn once ", absf((await _exact_color()).r - 0.5) < 0.01)
	wipe.stop()
	hud.free()
	await _until_idle(wipe)

	root.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
	root.content_scale_size = Vector2i(96, 54)
	await _frames(3)
	wipe.seek(0.5)
	print("stretched, it has ", wipe.get_node("Screen").material.get_shader_parameter("resolution"))
	wipe.stop()

	root.use_hdr_2d = true
	cover.set_parameter("bandColor", Color("#808080"))
	cover.seek(cover.COVERED_AT)
	await _frames(3)
	var band := await _exact_color()
	cover.stop()
	current_scene.color = Color("#808080")
	print("in HDR a band is as grey as a rectangle ", absf(band.r - (await _exact_color()).r) < 0.005)
	quit()


func _quiet_player(addon: String) -> Node:
	var transition = load("res://addons/%s/transition.tscn" % addon).instantiate()
	root.add_child(transition)
	transition.duration = 0.2
	return transition


func _click_fires() -> bool:
	var button := Button.new()
	button.size = Vector2(192, 108)
	var clicks := []
	button.pressed.connect(func(): clicks.append(true))
	root.add_child(button)
	for pressed in [true, false]:
		var click := InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_LEFT
		click.position = Vector2(50, 50)
		click.pressed = pressed
		root.push_input(click)
		await process_frame
	button.free()
	return not clicks.is_empty()


func _until_idle(player: Node) -> void:
	while player._changes_done < player._changes_asked:
		await process_frame


func _seconds(count: float) -> void:
	await create_timer(count).timeout


func _exact_color() -> Color:
	await RenderingServer.frame_post_draw
	return root.get_texture().get_image().get_pixel(170, 54)
