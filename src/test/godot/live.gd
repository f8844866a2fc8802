extends SceneTree
## Draws the addon "live" from the game's own screen, which is a sprite in the world and half of it again in a layer.


func _initialize() -> void:
	await process_frame
	printerr("ADDON live")
	var sides := ["from", "to"].map(func(side): return ImageTexture.create_from_image(Image.load_from_file(ProjectSettings.globalize_path("res://pictures/%s.png" % side))))
	var layer := CanvasLayer.new()
	root.add_child(layer)
	for half in 2:
		var sprite := Sprite2D.new()
		sprite.texture = sides[0]
		sprite.centered = false
		sprite.region_enabled = true
		sprite.region_rect = Rect2(96 * half, 0, 96, 108)
		sprite.position = sprite.region_rect.position
		(layer if half else root).add_child(sprite)
	var transition = load("res://addons/live/transition.tscn").instantiate()
	root.add_child(transition)
	transition.set_pictures(null, sides[1])
	for moment in OS.get_cmdline_user_args():
		transition.seek(float(moment))
		await RenderingServer.frame_post_draw
		root.get_texture().get_image().save_png("res://pictures/live-%s.png" % moment)
	transition.stop()
	quit()
