extends CanvasLayer
## {{title}}: a transition made with Wipeline.

## The screen is fully hidden. Only a design that covers it has this moment.
signal covered
signal finished
## A scene could not be loaded, so the old one stays.
signal failed(path: String)

const Passes := preload("passes.gd")
const Mirror := preload("mirror.gd")
const COVERED_AT := {{covered}}
## One long frame, as after loading, must not use up the transition.
const LONGEST_STEP := 0.1

@export var duration := {{seconds}}
## Ignore Engine.time_scale, so that slow motion does not slow the transition.
@export var unscaled_time := true
## Keep clicks and keys from the interface while a scene changes. A scene's own _input still sees them, to skip with.
@export var blocks_input := true
## While this is on, a design that covers the screen waits there.
var hold := false
var progress := 0.0:
	set(value):
		progress = clampf(value, 0.0, 1.0)
		if is_node_ready():
			_passes.set_uniform("progress", progress)

var _direction := 0.0
var _cover_ahead := false
var _last_tick := 0
var _loading := false
var _changes_asked := 0
var _changes_done := 0
var _camera: Camera3D
var _twin: Camera3D

@onready var _passes := Passes.new($Screen.material)


func _ready() -> void:
	add_child(_passes)
	progress = progress


func _input(event: InputEvent) -> void:
	# A release still passes, or a button that was down would stay down.
	if blocks_input and _changes_done < _changes_asked and event.is_pressed():
		get_viewport().set_input_as_handled()


## Plays over a change of scene. The new one loads in the background; a covering design waits for it under cover.
## A call during another change takes its turn. stop() skips the picture, and the scene still changes.
func change_scene(path: String) -> void:
	var turn := _changes_asked
	_changes_asked += 1
	while _changes_done < turn:
		await get_tree().process_frame
	var changed: bool = ResourceLoader.exists(path) and ResourceLoader.load_threaded_request(path) == OK and await _play_over_loading(path)
	_changes_done += 1
	if not changed:
		push_error("The scene %s cannot be loaded." % path)
		failed.emit(path)


## Shows one camera under two cull masks. Then call play(), or seek() for a split screen.
func blend_cull_masks(camera: Camera3D, from_mask: int, to_mask: int, freeze_from := {{freeze}}) -> void:
	stop()
	var viewport := SubViewport.new()
	viewport.world_3d = camera.get_world_3d()
	viewport.msaa_3d = camera.get_viewport().msaa_3d
	viewport.render_target_update_mode = SubViewport.UPDATE_ONCE if freeze_from else SubViewport.UPDATE_ALWAYS
	_camera = camera
	_twin = Camera3D.new()
	_twin.cull_mask = from_mask
	viewport.add_child(_twin)
	_passes.innermost.add_child(viewport)
	camera.cull_mask = to_mask
	_follow_camera()
	if not freeze_from:
		RenderingServer.frame_pre_draw.connect(_follow_camera)
	set_pictures(viewport.get_texture(), null)
	seek(0.0)


## A side that is null shows the live screen.
func set_pictures(from: Texture2D, to: Texture2D) -> void:
	_passes.set_sides(from, to)


## Sets a parameter that the designer has exposed. Points have y up, from 0 to 1.
func set_parameter(parameter: StringName, value: Variant) -> void:
	_passes.set_uniform(parameter, Vector4(value.r, value.g, value.b, value.a) if value is Color else value)


func play() -> void:
	_start(1.0)


func reverse() -> void:
	_start(-1.0)


## Shows one moment, and stays there.
func seek(to_progress: float) -> void:
	_direction = 0.0
	_cover_ahead = false
	progress = to_progress
	_fit()
	show()


## Takes the transition off the screen, and lets go of its pictures.
func stop() -> void:
	hide()
	_direction = 0.0
	_cover_ahead = false
	_loading = false
	progress = 0.0
	set_pictures(null, null)
	_passes.release()
	if RenderingServer.frame_pre_draw.is_connected(_follow_camera):
		RenderingServer.frame_pre_draw.disconnect(_follow_camera)
	if _twin:
		_twin.get_parent().queue_free()
		_twin = null


func _play_over_loading(path: String) -> bool:
	stop()
	_loading = true
	if COVERED_AT >= 0.0:
		play()
	while _cover_ahead or ResourceLoader.load_threaded_get_status(path) == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
		await get_tree().process_frame
	var scene := ResourceLoader.load_threaded_get(path) as PackedScene
	if scene and COVERED_AT < 0.0:
		var outgoing := await _picture_below()
		if _loading:
			set_pictures(outgoing, null)
			seek(0.0)
	var changed := scene and get_tree().change_scene_to_packed(scene) == OK
	# The new scene's first frames are slow, and must not use up the transition.
	await get_tree().process_frame
	await get_tree().process_frame
	_loading = false
	if COVERED_AT < 0.0 and visible:
		play()
	while visible and progress < 1.0 or _direction != 0.0:
		await get_tree().process_frame
	stop()
	return changed


## The screen as it is, without what is drawn above the transition and so would be there twice.
func _picture_below() -> Texture2D:
	var view := get_viewport()
	var layers := view.find_children("*", "CanvasLayer", true, false)
	var mirror: Mirror
	if _screen_is_linear() or layers.any(func(other): return other.visible and other.layer > layer):
		mirror = Mirror.new(self)
		add_child(mirror)
		mirror.draw(_pixels())
		view = mirror
	await RenderingServer.frame_post_draw
	var picture := ImageTexture.create_from_image(view.get_texture().get_image())
	if mirror:
		mirror.queue_free()
	return picture


func _start(direction: float) -> void:
	var end := maxf(direction, 0.0)
	seek(1.0 - end if progress == end else progress)
	_direction = direction
	_cover_ahead = COVERED_AT >= 0.0 and ((COVERED_AT - progress) * direction > 0.0 or progress == 1.0 - end)
	_last_tick = Time.get_ticks_usec()


func _process(delta: float) -> void:
	if visible:
		_fit()
	if _direction == 0.0:
		return
	var tick := Time.get_ticks_usec()
	var elapsed := minf((tick - _last_tick) / 1e6 if unscaled_time else delta, LONGEST_STEP)
	_last_tick = tick
	var end := maxf(_direction, 0.0)
	var waits := _cover_ahead or ((hold or _loading) and progress == COVERED_AT)
	progress = move_toward(progress, COVERED_AT if waits else end, elapsed / duration)
	if _cover_ahead and progress == COVERED_AT:
		_cover_ahead = false
		covered.emit()
	elif progress == end and not waits:
		_direction = 0.0
		finished.emit()


func _fit() -> void:
	_passes.set_uniform("screen_is_linear", _screen_is_linear())
	_passes.draw(_pixels())


## The Compatibility renderer, which has no rendering device, keeps sRGB values even in HDR.
func _screen_is_linear() -> bool:
	return get_viewport().use_hdr_2d and RenderingServer.get_rendering_device() != null


## A stretched window's texture reports its size times the stretch once more.
func _pixels() -> Vector2i:
	var view := get_viewport()
	if view is Window and view.content_scale_mode == Window.CONTENT_SCALE_MODE_CANVAS_ITEMS:
		return (view.get_visible_rect().size * view.get_final_transform().get_scale()).round()
	return view.get_texture().get_size()


func _follow_camera() -> void:
	if not is_instance_valid(_camera):
		return
	_twin.get_parent().size = _pixels()
	_twin.global_transform = _camera.global_transform
	for property in ["projection", "fov", "size", "near", "far", "keep_aspect", "h_offset", "v_offset", "environment", "attributes"]:
		_twin.set(property, _camera.get(property))
	_twin.force_update_transform()
